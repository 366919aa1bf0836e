#pragma once

#include "engine/control/command_queue.hpp"
#include "engine/control/runner.hpp"
#include "replay/replay.hpp"

namespace ringfall {

// What this build makes of the replay's map.
LevelPtr build_level(const Replay& replay);

// The very map that a replay was played on, or a ReplayError. A given level is reused if it is that
// map.
LevelPtr level_of(const Replay& replay, LevelPtr reusable = {});

// A live match set up as a header says: its scenario, then each fork's when its tick comes.
class ReplaySession {
public:
    // With a catalog, the built-in bots take their seats, and the recorded commands play the
    // external ones. Fails with Fault::too_new if this build cannot play the header's scenario.
    ReplaySession(const Header& header, const LevelPtr& level, BotCatalog bots);
    ReplaySession(const ReplaySession&) = delete;
    ReplaySession& operator=(const ReplaySession&) = delete;

    // These change at a fork, and at restore().
    const Match& match() const { return runner_.match(); }
    const Game& game() const { return *games_[forks_taken_]; }
    MatchRunner& runner() { return runner_; }
    Bots* seated_bots() { return bots_.get(); }  // null without a catalog

    // What the controllers would play next, given what was recorded for that step. Call it once
    // before each step. The answer is valid until the next call.
    std::span<const Command> decide(std::span<const Command> recorded);

    // Its game is then that of the next step.
    void take_due_forks();

    void step(std::span<const Command> commands);

    // Goes to a tick, given its state in this build's layouts; for tick 0, none is needed. Not for
    // a session with bots, whose memories are in no snapshot.
    void restore(Tick tick, const Snapshot& state);

private:
    void take_fork();

    Seed seed_;
    std::vector<Fork> forks_;
    std::vector<GamePtr> games_;  // before any fork, and after each
    std::size_t forks_taken_ = 0;
    std::unique_ptr<Bots> bots_;
    CommandQueue recorded_;
    MatchRunner runner_;
};

}  // namespace ringfall
