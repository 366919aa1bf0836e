#pragma once

#include "replay/replay.hpp"

namespace ringfall {

using LevelPtr = std::shared_ptr<const Level>;

// What this build makes of the replay's map.
LevelPtr build_level(const Replay& replay);

// The very map that a replay was played on, or a ReplayError. A given level is reused if it is that
// map.
LevelPtr level_of(const Replay& replay, LevelPtr reusable = {});

// A live match set up as a header says: its scenario, then each fork's when its tick comes.
class ReplaySession {
public:
    enum class Cast { no_bots, bots };

    // Fails with Fault::too_new if this build cannot play the header's scenario.
    ReplaySession(const Header& header, const LevelPtr& level, Cast cast);

    // Both change at a fork, and at restore().
    const Match& match() const { return *match_; }
    const Game& game() const { return *games_[forks_taken_]; }

    // What the bots would play next; once before each step. Valid until the next call. The guests'
    // commands are copied from `others`.
    std::span<const Command> decide(std::span<const Command> others);

    // Its game is then that of the next step.
    void take_due_forks();

    void step(std::span<const Command> commands);

    // Goes to a tick, given its state in this build's layouts; for tick 0, none is needed. Not for
    // a stage with bots, whose memories are in no snapshot.
    void restore(Tick tick, const Snapshot& state);

private:
    void take_fork();

    Seed seed_;
    std::vector<Fork> forks_;
    std::vector<GamePtr> games_;  // before any fork, and after each
    std::size_t forks_taken_ = 0;
    std::unique_ptr<Match> match_;
    std::unique_ptr<Bots> bots_;
    std::vector<Command> commands_;
};

}  // namespace ringfall
