#pragma once

#include <filesystem>

#include "engine/control/runner.hpp"
#include "engine/state/state_hash.hpp"
#include "replay/format/chunks.hpp"
#include "replay/format/tick_block.hpp"
#include "replay/header.hpp"

namespace ringfall {

struct TickRange {
    Tick first = 0;  // inclusive
    Tick last = none;

    bool contains(Tick tick) const { return tick >= first && tick <= last; }
};

struct RecordOptions {
    TickRange trace;             // every tick of it gets a keyframe
    Tick keyframe_ticks = 1200;  // a seek simulates fewer than this many
    Tick block_ticks = 600;      // a writer that is killed loses fewer than this many
};

// Writes a replay while its match is played.
class Recorder {
public:
    Recorder(const Header& header, const Map& map, ByteSink sink, RecordOptions options = {});

    // As a Watcher: at tick 0, and after every step. The match's end completes the replay.
    void watch(const Match& match, std::span<const Command> commands);

    // Writes the ticks that wait for their block to fill, so that they outlive the process.
    void flush(const Match& match) {
        if (!block_.hashes.empty()) write_block(match.tick());
    }

    // Completes the replay at the tick last watched, if the match's end has not.
    void stop(const Match& match);

private:
    void write_block(Tick last);
    void write_keyframe(const Match& match);

    ChunkWriter writer_;
    RecordOptions options_;
    Schema schema_;
    const Scenario* hashed_ = nullptr;  // a fork goes on in a new match, of another scenario
    std::optional<StateHasher> hasher_;
    Hash hash_ = 0;
    TickBlock block_;
    Snapshot start_;
    Tick last_keyframe_ = none;
    std::int64_t agent_ticks_ = 0;
    bool stopped_ = false;
};

// Gives write() a sink for a new file, which replaces one of that name only once write() returns.
// After a failure any ticks that were written stay beside it, for repair, and the error says where.
void write_replay(const std::filesystem::path& path,
                  const std::function<void(const ByteSink&)>& write);

}  // namespace ringfall
