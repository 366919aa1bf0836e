#include "export/replay_sheets.hpp"
#include "fuzz/inputs.hpp"
#include "fuzz/random_scenario.hpp"
#include "play/games.hpp"
#include "replay/describe.hpp"
#include "replay/diff/diff.hpp"
#include "replay/format/bytes.hpp"
#include "replay/verify.hpp"
#include "view/viewer/clip_builder.hpp"
#include "view/viewer/clip_json.hpp"

// Checksums and compression would stop every change, so the input is a replay unpacked: a part for
// each chunk, with a byte each for its kind and its first and last tick, and then its content. An
// input with the signature of a replay is taken as it is.

namespace fuzz {

using namespace ringfall;

namespace {

constexpr std::size_t title_bytes = 3;

std::string unpacked(const std::string& file) {
    std::vector<std::string> parts;
    for (const Chunk& chunk : scan_chunks(file).chunks) {
        std::string& part = parts.emplace_back();
        for (const int number : {static_cast<int>(chunk.kind), chunk.first, chunk.last})
            part += static_cast<char>(number);
        part += content_of(chunk, file);
    }
    return joined_parts(parts);
}

std::string packed(std::string_view input) {
    if (input.starts_with(replay_signature)) return std::string(input);
    std::string file;
    ChunkWriter writer([&file](std::string_view bytes) { file += bytes; });
    for (const std::string& part : parts_of(input)) {
        ByteReader in(part);
        const int kind = in.fixed<std::uint8_t>() % static_cast<int>(ChunkKind::index);
        const Tick first = in.fixed<std::uint8_t>();
        const Tick last = in.fixed<std::uint8_t>();
        writer.add(static_cast<ChunkKind>(kind), first, last, in.take(in.left()));
    }
    writer.finish();
    return file;
}

// A replay holds its imported map, so that names no file to read.
bool is_affordable_replay(const Header& header) {
    const auto affordable = [](Json scenario) {
        if (has_imported_map(scenario)) scenario.erase("map");
        return is_affordable(scenario);
    };
    return affordable(header.scenario) &&
           std::ranges::all_of(header.forks, affordable, &Fork::scenario);
}

// As one of the commands does. All of them for each input would be too slow.
void use_replay(const Replay& replay, std::size_t choice) {
    if (choice == 0) {
        const auto state = StateFinder(replay).at(std::max(replay.ticks() - 1, 0));
        if (state) state_json(*state, replay.header().schema);
    } else if (choice == 1) {
        compare_replays(replay, replay);
        replay.write_to([](std::string_view) {});
    } else if (choice == 2) {
        write_replay_sheets(replay, 10, [](const Sheet&) { return [](const SheetRow&) {}; });
    } else if (choice == 3) {
        viewer::clip_json(viewer::build_clip(replay, {.death_cams = true}), "fuzz");
    } else if (const Verdict verdict = Verifier().verify(replay); !verdict.ok()) {
        throw Error(verdict.message);
    }
}

void run_replay(std::string_view input) {
    const Replay replay(packed(input));
    if (!is_affordable_replay(replay.header())) fail("not worth trying");
    use_replay(replay, input.size() % 5);
}

std::vector<std::string> replay_seeds() {
    constexpr RecordOptions often{.keyframe_ticks = 6, .block_ticks = 8};
    std::vector<std::string> seeds;
    for (Json scenario : busy_scenarios()) {
        scenario["tick_rate"] = 2;
        scenario["time_limit"] = 8;
        GamePtr game = build_game({"busy", scenario});
        if (game->mode->name == "tanks") {
            scenario["map"] = {{"file", "stored.map"}};
            game = build_game({"busy", scenario}, game->level);
        }
        const std::string file = record_bytes(*game, 1, often);
        if (game->mode->name == "pursuit") seeds.push_back(file);
        // What comes before the first part is not read, but picks the use.
        for (int use = 0; use < 5; ++use) seeds.push_back(std::string(use, ' ') + unpacked(file));
    }
    return seeds;
}

void mutate_replay(std::string& input, Random& random) {
    std::vector<std::string> parts = parts_of(input);
    std::string& part = parts.at(random.chance(percent(40)) ? 0 : random.below(parts.size()));
    std::string content = part.substr(title_bytes);
    if (content.starts_with("{\"")) {
        mutate_json_text(content, random);
    } else {
        std::string number;
        put_delta(number, awkward_number(0, random), 0);
        content.replace(random.below(content.size() + 1), 1, number);
    }
    part.replace(title_bytes, std::string::npos, content);
    input = std::string(random.below(5), ' ') + joined_parts(parts);
}

}  // namespace

Target replay_target() {
    return {"replay", run_replay, replay_seeds, mutate_replay};
}

}  // namespace fuzz
