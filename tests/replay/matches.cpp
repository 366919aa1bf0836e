#include "replay/matches.hpp"

#include "play/games.hpp"
#include "play/overrides.hpp"
#include "support/files.hpp"

namespace testing {

using namespace ringfall;

GamePtr small_game(const std::vector<std::string>& overrides) {
    Document document = make_document("small", Json::parse(R"({
        "map": {"size": [200, 200]},
        "time_limit": 30,
        "circles": {"phases": [{"wait": 2, "shrink": 8, "radius": 0, "dps": 8}]},
        "agents": [{"count": 2, "bot": "survivor"}, {"count": 4, "bot": "random"}]
    })"));
    for (const std::string& assignment : overrides) apply_override(document, assignment);
    return build_game(document);
}

std::vector<GoldenMatch> golden_matches() {
    return read_manifest(source_path("replays/golden/manifest.json"));
}

std::string with_chunks_edited(const std::string& file, const ChunkEdit& edit) {
    std::string edited;
    ChunkWriter writer([&edited](std::string_view part) { edited += part; });
    for (const Chunk& chunk : scan_chunks(file).chunks) {
        std::string content = content_of(chunk, file);
        edit(chunk, content);
        writer.add(chunk.kind, chunk.first, chunk.last, content);
    }
    writer.finish();
    return edited;
}

std::string with_header_edited(const std::string& file, const std::function<void(Json&)>& edit) {
    return with_chunks_edited(file, [&edit](const Chunk& chunk, std::string& content) {
        if (chunk.kind != ChunkKind::header) return;
        Json header = Json::parse(content);
        edit(header);
        content = header.dump();
    });
}

std::string with_tick_edited(const std::string& file, Tick tick, const BlockEdit& edit) {
    const Schema schema = Replay(file).header().schema;
    return with_chunks_edited(file, [&](const Chunk& chunk, std::string& content) {
        if (chunk.kind != ChunkKind::ticks || tick < chunk.first || tick > chunk.last) return;
        TickBlock block = decode_block(content, chunk.last - chunk.first + 1, schema);
        edit(block, tick - chunk.first);
        content = encode_block(block, schema);
    });
}

std::string record_as(const Header& header, const Game& game, const RecordOptions& options,
                      const Plant& plant) {
    std::string bytes;
    Recorder recorder(
        header, game.level->map(), [&bytes](std::string_view part) { bytes += part; }, options);
    const auto watch = [&](const Match& match, std::span<const Command> commands) {
        if (!plant.ticks.contains(match.tick())) return recorder.watch(match, commands);
        auto& table = const_cast<Table&>(*match.tables()[plant.table]);
        TableData sound;
        table.save(sound);
        TableData faulty = sound;
        ++faulty.at(plant.cell);
        table.load(faulty);
        recorder.watch(match, commands);
        table.load(sound);
    };
    play(game.scenario, *game.bot_config->make_bots(), header.seed, watch);
    return bytes;
}

}  // namespace testing
