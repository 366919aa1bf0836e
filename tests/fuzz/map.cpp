#include <zlib.h>

#include "engine/state/match.hpp"
#include "fuzz/inputs.hpp"
#include "io/warnings.hpp"
#include "map/import/import.hpp"
#include "map/import/moving_ai.hpp"
#include "play/games.hpp"
#include "view/png.hpp"

// The input is a map file of any format, or a file of queries.

namespace fuzz {

using namespace ringfall;

namespace {

// libpng would refuse nearly every change for its checksum.
std::string with_png_checksums(std::string bytes) {
    if (!bytes.starts_with("\x89PNG")) return bytes;
    auto* const data = reinterpret_cast<std::uint8_t*>(bytes.data());
    for (std::size_t at = 8; at + 12 <= bytes.size();) {
        std::size_t size = 0;
        for (int i = 0; i < 4; ++i) size = size << 8 | data[at++];
        if (at + size + 8 > bytes.size()) break;
        const uLong checksum = crc32_z(0, data + at, size + 4);
        at += size + 4;
        for (int shift = 24; shift >= 0; shift -= 8)
            data[at++] = static_cast<std::uint8_t>(checksum >> shift);
    }
    return bytes;
}

void run_map(std::string_view input) {
    if (input.starts_with("version")) {
        parse_moving_ai_queries(input);
        return;
    }
    const WarningCollector warnings;
    MapLayers layers = parse_map(with_png_checksums(std::string(input)), ".map", {});
    if (layers.terrain.size() > 10'000) return;
    expect_stored_whole(layers);
    const Json scenario{{"map", {{"file", "fuzz"}}}, {"agents", Json::array({{{"count", 3}}})}};
    const GamePtr game = build_game({"fuzz", scenario}, std::make_shared<Level>(std::move(layers)));
    expect_invariants(*start_match(game->scenario, 1));
}

std::vector<std::string> map_seeds() {
    return {"type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n",
            "version 1\n0\ta.map\t9\t9\t1\t2\t3\t4\t2.82842712\n", encode_png(Image(5, 3)),
            R"({"width": 3, "height": 2, "tilewidth": 10, "tileheight": 20, "layers": [
                {"type": "tilelayer", "name": "walls", "width": 3, "height": 2, "x": 0,
                 "data": [0, 0, 0, 0, 0, 7]},
                {"type": "group", "name": "grass", "offsetx": 1, "offsety": 2, "layers": [
                  {"type": "objectgroup", "name": "spawns", "objects": [
                    {"x": 5, "y": 5, "point": true},
                    {"x": 1, "y": 1, "width": 20, "height": 30, "ellipse": true, "rotation": 9},
                    {"x": 9, "y": 30, "width": 9, "height": 9, "gid": 1},
                    {"polygon": [{"x": 0, "y": 0}, {"x": 30, "y": 0}, {"x": 0, "y": 40}]}]}]}]})",
            R"({"infinite": true, "tilewidth": 8, "tileheight": 8, "layers": [
                {"type": "tilelayer", "name": "loot", "encoding": "base64", "compression": "zlib",
                 "chunks": [{"x": -2, "y": 3, "width": 2, "height": 1,
                             "data": "eJxjZGBgYAJiAAAYAAQ="}]},
                {"type": "tilelayer", "name": "road", "encoding": "base64", "compression": "zstd",
                 "width": 1, "height": 1, "data": "KLUv/SAEIQAAAQAAAA=="}]})"};
}

}  // namespace

Target map_target() {
    return {"map", run_map, map_seeds, mutate_json_text};
}

}  // namespace fuzz
