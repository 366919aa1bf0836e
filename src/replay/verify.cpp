#include "replay/verify.hpp"

#include <algorithm>

#include "replay/format/documents.hpp"

namespace ringfall {
namespace {

void check_tick(Playback& playback, const Replay& replay, Translation& to_recorded_events) {
    if (!playback.faithful()) {
        fail(Fault::diverged, "the state's hash is {}, not the recorded {}",
             to_hex(playback.hash()), to_hex(playback.recorded().hash));
    }
    if (!std::ranges::equal(to_recorded_events(playback.match().events()),
                            playback.recorded().events)) {
        fail(Fault::diverged, "the events are not the recorded ones");
    }
    const Tick tick = playback.tick();
    if (replay.has_keyframe(tick) && replay.keyframe(tick) != playback.state()) {
        fail(Fault::diverged, "the state is not that of the keyframe");
    }
}

void check_end(Playback& playback, const Replay& replay) {
    if (playback.tick() < replay.ticks()) fail(Fault::diverged, "the match ends too soon");
    if (!replay.result()) {
        if (replay.ticks() == 0) fail(Fault::incomplete, "the replay holds no step");
        return;
    }
    MatchResult result =
        result_of(playback.match(), replay.header().last_seed(), playback.agent_ticks());
    result.hash = playback.hash();
    if (encode_result(result) != encode_result(*replay.result())) {
        fail(Fault::diverged, "the result is not the recorded one");
    }
}

}  // namespace

Verdict Verifier::verify(const Replay& replay) {
    if (const auto& damage = replay.damage()) {
        return {damage->fault(), replay.ticks() + 1, damage->what()};
    }
    Verdict verdict;
    try {
        Playback playback(replay, level_, bots_);
        level_ = playback.game().level;
        Translation events(playback.game().scenario.schema.events, replay.header().schema.events);
        check_tick(playback, replay, events);
        while (!playback.at_end()) {
            verdict.tick = playback.tick() + 1;
            const bool bots = bots_ != nullptr;
            const auto decided = bots ? playback.decide() : std::span<const Command>();
            const auto played = playback.step();
            verdict.ticks = playback.tick();
            if (bots && !std::ranges::equal(decided, played)) {
                fail(Fault::diverged, "this build's bots give other commands");
            }
            check_tick(playback, replay, events);
        }
        check_end(playback, replay);
        verdict.partial = !playback.match().over();
    } catch (const Error& error) {
        const auto* const known = dynamic_cast<const ReplayError*>(&error);
        verdict.fault = known != nullptr ? known->fault() : Fault::diverged;
        verdict.message = error.what();
    }
    return verdict;
}

Verdict Verifier::verify(std::string bytes) {
    if (const ChunkScan scan = scan_chunks(bytes); scan.damage) {
        Tick first_lost = 0;
        for (const Chunk& chunk : scan.chunks) {
            if (chunk.kind == ChunkKind::ticks && chunk.last < INT32_MAX)
                first_lost = chunk.last + 1;
        }
        return {scan.damage->fault(), first_lost, scan.damage->what()};
    }
    try {
        return verify(Replay(std::move(bytes), Replay::IfDamaged::salvage));
    } catch (const ReplayError& error) {
        return {error.fault(), 0, error.what()};
    }
}

void Verifier::rerecord(const Replay& replay, const ByteSink& sink, const RecordOptions& options) {
    const bool same_map = level_ && hash_of(level_->map().layers()) == replay.header().map_hash;
    const LevelPtr level = same_map ? level_ : build_level(replay);
    ReplaySession session(replay.header(), level, bots_);
    Recorder recorder(header_in_this_build(replay.header(), session.game()), level->map(), sink,
                      options);
    TickReader reader(replay);
    Translation to_own(replay.header().schema.commands, session.game().scenario.schema.commands);
    const bool bots = bots_ != nullptr;
    recorder.watch(session.match(), {});
    for (Tick tick = 1; !session.match().over() && (bots || tick <= replay.ticks()); ++tick) {
        std::span<const Command> commands;
        if (tick <= replay.ticks()) commands = to_own(reader.at(tick).commands);
        if (bots) commands = session.decide(commands);
        session.step(commands);
        recorder.watch(session.match(), commands);
    }
    recorder.stop(session.match());
}

}  // namespace ringfall
