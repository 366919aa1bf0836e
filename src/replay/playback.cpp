#include "replay/playback.hpp"

#include <algorithm>

namespace ringfall {

Playback::Playback(const Replay& replay, LevelPtr reusable, BotCatalog bots)
    : replay_(&replay),
      reader_(replay),
      session_(replay.header(), level_of(replay, std::move(reusable)), bots),
      to_own_commands_(replay.header().schema.commands, game().scenario.schema.commands) {}

std::span<const Command> Playback::step() {
    if (at_end()) throw std::logic_error("a playback stepped past its end");
    const std::span<const Command> commands = to_own_commands_(reader_.at(++tick_).commands);
    session_.step(commands);
    return commands;
}

std::span<const Command> Playback::decide() {
    return session_.decide(to_own_commands_(reader_.at(tick_ + 1).commands));
}

// A table that an older replay lacks is of a mechanic that its scenario leaves off, so it is the
// same at every tick, the present one included.
Snapshot Playback::own_keyframe(Tick tick) const {
    const std::vector<Layout>& recorded = replay_->header().schema.tables;
    const std::vector<Layout>& own = game().scenario.schema.tables;
    if (recorded == own) return replay_->keyframe(tick);
    return reshape(replay_->keyframe(tick), recorded, own, snapshot_of(match()));
}

void Playback::seek(Tick target) {
    if (target < 0 || target > replay_->ticks()) {
        fail("found tick {}; allowed: 0 to {}, the replay's last", target, replay_->ticks());
    }
    // The keyframe before, not at, so that the last step is played and its events are there.
    const std::vector<Tick>& keyframes = replay_->keyframe_ticks();
    const Tick from = target > 0 ? std::ranges::lower_bound(keyframes, target)[-1] : 0;
    if (tick_ < from || tick_ > target) {
        hashed_ = nullptr;
        session_.restore(from, from > 0 ? own_keyframe(from) : Snapshot());
        tick_ = from;
    }
    while (tick_ < target && !at_end()) step();
}

Hash Playback::hash() {
    if (std::exchange(hashed_, &game()) != &game()) {
        hasher_.emplace(match(), replay_->header().schema.tables);
    }
    return (*hasher_)();
}

Playback* StateFinder::playback() {
    if (!std::exchange(tried_, true)) {
        try {
            playback_.emplace(*replay_);
        } catch (const ReplayError& error) {
            if (error.fault() == Fault::corrupt) throw;
            obstacle_ = error.what();
        }
    }
    return playback_ ? &*playback_ : nullptr;
}

std::optional<Snapshot> StateFinder::at(Tick tick) {
    if (replay_->has_keyframe(tick)) return replay_->keyframe(tick);
    if (playback() == nullptr) return std::nullopt;
    try {
        playback_->seek(tick);
        if (playback_->tick() == tick && playback_->faithful()) return playback_->state();
        obstacle_ = fmt::format("this build ({}) plays it differently from {}, which wrote it",
                                build_name(), replay_->header().build);
    } catch (const ReplayError&) {
        throw;
    } catch (const Error& error) {
        obstacle_ = error.what();
        playback_.reset();
    }
    return std::nullopt;
}

}  // namespace ringfall
