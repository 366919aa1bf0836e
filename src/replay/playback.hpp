#pragma once

#include "engine/state/state_hash.hpp"
#include "replay/session.hpp"
#include "replay/translation.hpp"

namespace ringfall {

// Re-simulates a replay from its recorded commands. The replay must outlive it.
//
//     Playback playback(replay);
//     for (playback.seek(from); playback.faithful(); playback.step()) {
//         draw(playback.match());
//         if (playback.at_end()) break;
//     }
class Playback {
public:
    // Starts at tick 0. A ReplayError says that this build cannot play the replay at all. The level
    // of an earlier playback saves building the same map again.
    explicit Playback(const Replay& replay, LevelPtr reusable = {}, BotCatalog bots = nullptr);

    // A step or a seek may replace both.
    const Match& match() const { return session_.match(); }
    const Game& game() const { return session_.game(); }

    Tick tick() const { return tick_; }
    bool at_end() const { return tick_ == replay_->ticks() || match().over(); }

    // Plays the next recorded commands and returns them, in this build's layouts.
    std::span<const Command> step();

    // Goes to a tick from 0 to the replay's last, by way of the keyframe before it. Stops short if
    // the match ends sooner in this build. Not with bots.
    void seek(Tick target);

    // Of the tables and fields that the replay names.
    Hash hash();
    Snapshot state() const { return snapshot_in(match(), replay_->header().schema.tables); }

    // Whether this build's state is the recorded one.
    bool faithful() { return hash() == recorded().hash; }

    std::int64_t agent_ticks() { return session_.runner().agent_ticks(); }  // not after a seek
    RecordedTick recorded() { return reader_.at(tick_); }

    // With bots: what they would play next, beside the external bots as recorded. Once before each
    // step.
    std::span<const Command> decide();
    Bots* seated_bots() { return session_.seated_bots(); }

private:
    Snapshot own_keyframe(Tick tick) const;

    const Replay* replay_;
    TickReader reader_;
    ReplaySession session_;
    Translation to_own_commands_;
    Tick tick_ = 0;
    const Game* hashed_ = nullptr;  // of the match that the hasher reads
    std::optional<StateHasher> hasher_;
};

// A replay's state at any tick, in its own layouts: stored, or else re-simulated and found to have
// the recorded hash.
class StateFinder {
public:
    explicit StateFinder(const Replay& replay) : replay_(&replay) {}

    std::optional<Snapshot> at(Tick tick);

    // Null if this build cannot play the replay.
    Playback* playback();

    // Why the last of those calls gave nothing.
    const std::string& obstacle() const { return obstacle_; }

private:
    const Replay* replay_;
    bool tried_ = false;
    std::optional<Playback> playback_;
    std::string obstacle_;
};

}  // namespace ringfall
