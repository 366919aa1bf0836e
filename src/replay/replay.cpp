#include "replay/replay.hpp"

#include <algorithm>

#include "io/input_file.hpp"
#include "replay/format/documents.hpp"
#include "replay/format/keyframe.hpp"
#include "replay/format/land.hpp"

namespace ringfall {
namespace {

constexpr std::size_t max_replay_bytes = std::size_t{2} << 30;

std::size_t ticks_in(const Chunk& chunk) {
    return static_cast<std::size_t>(chunk.last - chunk.first) + 1;
}

}  // namespace

Replay::Replay(std::string bytes, IfDamaged policy) : bytes_(std::move(bytes)) {
    ChunkScan scan = scan_chunks(bytes_);
    checksum_ = scan.checksum;
    damage_ = std::move(scan.damage);
    if (scan.chunks.empty() && damage_) throw ReplayError(*damage_);
    if (scan.chunks.empty() || scan.chunks[0].kind != ChunkKind::header) {
        fail(Fault::corrupt, "the file has no header");
    }
    header_ = decode_header(content_of(scan.chunks[0], bytes_));
    try {
        for (const Chunk& chunk : scan.chunks) admit(chunk);
        if (!damage_ && blocks_.empty()) fail(Fault::incomplete, "the file holds no tick");
        if (!damage_ && keyframe_ticks_.back() > ticks()) {
            fail(Fault::corrupt, "a keyframe lies beyond the last tick");
        }
    } catch (const ReplayError& error) {
        damage_ = error;
    }
    if (damage_ && policy == IfDamaged::refuse) throw ReplayError(*damage_);
    while (!keyframe_ticks_.empty() && keyframe_ticks_.back() > ticks()) keyframe_ticks_.pop_back();
}

void Replay::admit(const Chunk& chunk) {
    const auto require = [&chunk](bool in_place) {
        if (!in_place) fail(Fault::corrupt, "the chunk at byte {} is out of place", chunk.offset);
    };
    require(!result_ && chunk.first >= 0 && chunk.first <= chunk.last && chunk.last <= max_ticks);
    switch (chunk.kind) {
        case ChunkKind::header: require(chunks_.empty()); break;
        case ChunkKind::map:
            require(chunks_.size() == 1);
            land_ = chunk;
            break;
        case ChunkKind::keyframe:
            require(keyframes_.empty() ? chunk.first == 0 : chunk.first > keyframe_ticks_.back());
            require(land_.has_value() == has_imported_map(header_.scenario));
            if (chunk.first == 0) {
                start_ = decode_keyframe(content_of(chunk, bytes_), {}, header_.schema.tables);
            }
            keyframes_.push_back(chunk);
            keyframe_ticks_.push_back(chunk.first);
            break;
        case ChunkKind::ticks:
            require(!keyframes_.empty() && chunk.first == ticks() + 1 &&
                    ticks_in(chunk) <= max_block_ticks);
            blocks_.push_back(chunk);
            break;
        case ChunkKind::result: {
            MatchResult result = decode_result(content_of(chunk, bytes_), header_);
            require(result.ticks == ticks());
            result_ = std::move(result);
            break;
        }
        case ChunkKind::index:
        case ChunkKind::unknown: return;
    }
    chunks_.push_back(chunk);
}

std::optional<MapLayers> Replay::imported_map() const {
    if (!land_) return std::nullopt;
    try {
        return decode_land(content_of(*land_, bytes_));
    } catch (const ReplayError&) {
        throw;
    } catch (const Error& error) {
        fail(Fault::corrupt, "the stored map is not valid: {}", error.what());
    }
}

std::vector<Hash> Replay::hashes() const {
    std::vector<Hash> all;
    for (const Chunk& chunk : blocks_) {
        const std::vector<Hash> part = decode_hashes(content_of(chunk, bytes_), ticks_in(chunk));
        all.insert(all.end(), part.begin(), part.end());
    }
    return all;
}

bool Replay::has_keyframe(Tick tick) const {
    return std::ranges::binary_search(keyframe_ticks_, tick);
}

Snapshot Replay::keyframe(Tick tick) const {
    if (!has_keyframe(tick)) throw std::logic_error(fmt::format("no keyframe at tick {}", tick));
    if (tick == 0) return start_;
    const Chunk& chunk = *std::ranges::lower_bound(keyframes_, tick, {}, &Chunk::first);
    return decode_keyframe(content_of(chunk, bytes_), start_, header_.schema.tables);
}

void Replay::write_to(ByteSink sink) const {
    ChunkWriter writer(std::move(sink));
    for (const Chunk& chunk : chunks_) {
        if (chunk.last > ticks()) continue;
        writer.add(chunk.kind, chunk.first, chunk.last, content_of(chunk, bytes_));
    }
    writer.finish();
}

bool is_replay(const std::filesystem::path& path) {
    return path.extension() == ".rfr" || first_bytes(path).starts_with(replay_signature);
}

std::string read_replay_bytes(const std::filesystem::path& path) {
    return read_file(path, max_replay_bytes, replay_signature);
}

Replay read_replay(const std::filesystem::path& path, Replay::IfDamaged policy) {
    try {
        return Replay(read_replay_bytes(path), policy);
    } catch (const ReplayError& error) {
        const bool repairable =
            error.fault() == Fault::incomplete && policy == Replay::IfDamaged::refuse;
        fail(error.fault(), "{}: {}{}", path.string(), error.what(),
             repairable ? "; ringfall repair recovers what it holds" : "");
    }
}

RecordedTick TickReader::at(Tick tick) {
    if (tick < 0 || tick > replay_->ticks()) {
        throw std::logic_error(fmt::format("the replay has no tick {}", tick));
    }
    if (tick < first_ || tick - first_ >= std::ssize(block_.hashes)) {
        const Chunk& chunk = *std::ranges::lower_bound(replay_->blocks_, tick, {}, &Chunk::last);
        block_ = decode_block(content_of(chunk, replay_->bytes_), ticks_in(chunk),
                              replay_->header().schema);
        first_ = chunk.first;
    }
    const std::size_t index = tick - first_;
    return {block_.hashes[index], block_.commands[index], block_.events[index]};
}

}  // namespace ringfall
