#include "replay/recorder.hpp"

#include "io/output_file.hpp"
#include "replay/format/documents.hpp"
#include "replay/format/keyframe.hpp"
#include "replay/format/land.hpp"

namespace ringfall {

Recorder::Recorder(const Header& header, const Map& map, ByteSink sink, RecordOptions options)
    : writer_(std::move(sink)), options_(options), schema_(header.schema) {
    writer_.add(ChunkKind::header, 0, 0, encode_header(header));
    if (has_imported_map(header.scenario)) {
        writer_.add(ChunkKind::map, 0, 0, encode_land(map.layers()));
    }
}

void Recorder::watch(const Match& match, std::span<const Command> commands) {
    if (std::exchange(hashed_, &match.scenario()) != &match.scenario()) {
        hasher_.emplace(match, schema_.tables);
    }
    const Tick tick = match.tick();
    hash_ = (*hasher_)();
    block_.hashes.push_back(hash_);
    block_.commands.add_tick(commands);
    block_.events.add_tick(match.events());
    if (match.over()) return stop(match);

    agent_ticks_ += match.living();
    if (tick % options_.keyframe_ticks == 0 || options_.trace.contains(tick)) write_keyframe(match);
    const std::size_t records = block_.commands.records.size() + block_.events.records.size();
    if ((tick > 0 && tick % options_.block_ticks == 0) || records > max_block_records / 4) {
        write_block(tick);
    }
}

void Recorder::stop(const Match& match) {
    if (std::exchange(stopped_, true)) return;
    if (last_keyframe_ != match.tick()) write_keyframe(match);
    flush(match);
    if (match.over()) {
        MatchResult result = result_of(match, 0, agent_ticks_);
        result.hash = hash_;
        writer_.add(ChunkKind::result, result.ticks, result.ticks, encode_result(result));
    }
    writer_.finish();
}

void Recorder::write_block(Tick last) {
    const Tick first = last + 1 - narrow(std::ssize(block_.hashes));
    writer_.add(ChunkKind::ticks, first, last, encode_block(block_, schema_));
    block_ = {};
}

void Recorder::write_keyframe(const Match& match) {
    Snapshot state = snapshot_in(match, schema_.tables);
    // A stray change lasts, so the costly check need not be made at every keyframe.
    if (stopped_ && hash_of(state, schema_.tables) != hash_) {
        throw std::logic_error(
            fmt::format("a quiet table changed without its setter by tick {}", match.tick()));
    }
    last_keyframe_ = match.tick();
    writer_.add(ChunkKind::keyframe, last_keyframe_, last_keyframe_,
                encode_keyframe(state, start_, schema_.tables));
    if (start_.empty()) start_ = std::move(state);
}

void write_replay(const std::filesystem::path& path,
                  const std::function<void(const ByteSink&)>& write) {
    OutputFile file(path);
    bool holds_ticks = false;
    try {
        write([&](std::string_view bytes) {
            file.write(bytes);
            holds_ticks = holds_ticks || is_ticks_chunk(bytes);
            if (holds_ticks) file.keep_if_unfinished();
        });
        file.finish();
    } catch (const Error& error) {
        if (file.partial_path().empty() || !holds_ticks) throw;
        fail("{}; what was written is in {}, for ringfall repair", error.what(),
             file.partial_path().string());
    }
}

}  // namespace ringfall
