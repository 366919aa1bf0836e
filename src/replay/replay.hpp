#pragma once

#include <filesystem>

#include "engine/state/snapshot.hpp"
#include "replay/format/chunks.hpp"
#include "replay/format/tick_block.hpp"
#include "replay/header.hpp"

namespace ringfall {

// A replay file in memory. It simulates nothing, and threads may share it. Content is decoded on
// demand, so any call may throw a ReplayError.
class Replay {
public:
    // With `salvage`, a damaged file is read as far as it is sound.
    enum class IfDamaged { refuse, salvage };

    explicit Replay(std::string bytes, IfDamaged policy = IfDamaged::refuse);

    const Header& header() const { return header_; }
    const std::optional<ReplayError>& damage() const { return damage_; }

    // The last tick held; `none` if damage left none.
    Tick ticks() const { return blocks_.empty() ? none : blocks_.back().last; }

    // Absent where the replay stops before its match ends.
    const std::optional<MatchResult>& result() const { return result_; }

    std::optional<MapLayers> imported_map() const;

    // By tick.
    std::vector<Hash> hashes() const;

    // The ticks whose whole state is stored, ascending from 0, and one such state.
    const std::vector<Tick>& keyframe_ticks() const { return keyframe_ticks_; }
    bool has_keyframe(Tick tick) const;
    Snapshot keyframe(Tick tick) const;

    // Names this file among all others.
    Hash checksum() const { return checksum_; }
    const std::string& bytes() const { return bytes_; }

    // The sound chunks again, with a new index.
    void write_to(ByteSink sink) const;

private:
    friend class TickReader;

    void admit(const Chunk& chunk);

    std::string bytes_;
    Header header_;
    std::optional<ReplayError> damage_;
    Hash checksum_ = 0;
    std::vector<Chunk> chunks_;
    std::optional<Chunk> land_;
    std::vector<Chunk> blocks_;
    std::vector<Chunk> keyframes_;
    std::vector<Tick> keyframe_ticks_;
    Snapshot start_;
    std::optional<MatchResult> result_;
};

// By its name or its first bytes. A pipe is not read, since that would empty it.
bool is_replay(const std::filesystem::path& path);

// Of a file that is no replay, only enough to say so.
std::string read_replay_bytes(const std::filesystem::path& path);

// Errors name the file.
Replay read_replay(const std::filesystem::path& path,
                   Replay::IfDamaged policy = Replay::IfDamaged::refuse);

// One tick as recorded, in the layouts of the replay's own schema.
struct RecordedTick {
    Hash hash = 0;
    std::span<const Command> commands;  // of the step that led to it
    std::span<const Event> events;
};

// Reads ticks in any order, fastest when they are near each other.
class TickReader {
public:
    explicit TickReader(const Replay& replay) : replay_(&replay) {}

    // For a tick from 0 to ticks(). Valid until the next call.
    RecordedTick at(Tick tick);

private:
    const Replay* replay_;
    Tick first_ = 0;
    TickBlock block_;
};

}  // namespace ringfall
