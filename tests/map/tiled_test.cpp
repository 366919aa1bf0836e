#include "map/import/tiled.hpp"
#include "io/base64.hpp"

#include <zlib.h>
#include <zstd.h>

#include "core/error.hpp"
#include "io/warnings.hpp"
#include "map/sample_maps.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace testing;

namespace {

// The JSON here is written with single quotes. The map is 3 x 2 tiles of 10 x 20 pixels.
std::string level(const std::string& layers, const std::string& more = "") {
    std::string text = "{'width':3,'height':2,'tilewidth':10,'tileheight':20," + more +
                       "'layers':[" + layers + "]}";
    std::ranges::replace(text, '\'', '"');
    return text;
}

std::string tile_layer(const std::string& name, const std::string& data,
                       const std::string& more = "") {
    return "{'type':'tilelayer','name':'" + name + "','width':3,'height':2," + more +
           "'data':" + data + "}";
}

std::string object_layer(const std::string& name, const std::string& objects) {
    return "{'type':'objectgroup','name':'" + name + "','objects':[" + objects + "]}";
}

std::string group_layer(const std::string& name, const std::string& layers,
                        const std::string& more = "") {
    return "{'type':'group','name':'" + name + "'," + more + "'layers':[" + layers + "]}";
}

std::string packed_level(const std::string& compression, const std::string& bytes,
                         std::size_t cut = 0) {
    std::string packed(bytes.size() + 100, '\0');
    uLongf size = packed.size();
    if (compression == "zstd") {
        size = ZSTD_compress(packed.data(), size, bytes.data(), bytes.size(), 1);
    } else {
        compress(reinterpret_cast<Bytef*>(packed.data()), &size,
                 reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    }
    const std::string data = to_base64(compression.empty() ? bytes : packed.substr(0, size - cut));
    return level(tile_layer("walls", "'" + data + "'",
                            "'encoding':'base64','compression':'" + compression + "',"));
}

std::string tiled_sketch(const std::string& text, const ImportOptions& options = {}) {
    return sketch_of(parse_tiled_map(text, options));
}

}  // namespace

TEST_CASE("layers are painted from the bottom up, and tiles win over their layer") {
    const std::string text = level(tile_layer("low", "[1,1,1,0,0,0]") + "," +
                                   tile_layer("high", "[0,2,4026531857,0,2,17]"));
    ImportOptions options{.layers = {{"low", Terrain::road}, {"high", Terrain::blocked}}};
    CHECK(tiled_sketch(text, options) == "r##/.##");
    options.tiles = {{17, Terrain::water}};
    options.ground = Terrain::grass;
    CHECK(tiled_sketch(text, options) == "r#~/g#~");
    CHECK_THROWS_WITH(tiled_sketch(text, {.tiles = {{0, Terrain::water}}}), mentions("the id 0"));
}

TEST_CASE("without a mapping, the names of layers say what they are") {
    const std::string art = tile_layer("Wall Layer 2", "[1,1,0,0,0,0]") + "," +
                            tile_layer("Roads", "[0,1,1,0,0,0]") + "," +
                            tile_layer("grass", "[0,0,0,1,0,0]") + "," +
                            tile_layer("wall shadows", "[1,1,1,1,1,1]");
    CHECK(tiled_sketch(level(art)) == "##r/g..");
    CHECK(tiled_sketch(level(tile_layer("Collisions", "[0,0,1,0,0,1]") + "," + art)) == ".r#/g.#");
}

TEST_CASE("groups pass on their terrain and offsets, and tell namesakes apart") {
    const std::string text =
        level(group_layer("a", tile_layer("x", "[1,0,1,0,0,0]", "'offsetx':4,"),
                          "'offsetx':4,'offsety':20,") +
              "," + group_layer("b", tile_layer("x", "[1,0,0,0,0,0]")));
    CHECK(tiled_sketch(text, {.layers = {{"x", Terrain::water}}}) == "~../.~.");
    CHECK(tiled_sketch(text, {.layers = {{"a", Terrain::road}, {"b/x", Terrain::forest}}}) ==
          "f../.r.");
    CHECK_THROWS_WITH(tiled_sketch(text, {.spawn_layer = "y"}),
                      mentions("layer 'y'; the map has: 'a', 'a/x', 'b', 'b/x'"));
    CHECK_THROWS_WITH(tiled_sketch(text, {.layers = {{"z", Terrain::road}}}),
                      mentions("layer 'z'"));
}

TEST_CASE("objects give points at their centres") {
    const std::string text = level(
        object_layer("Spawn Points", "{'x':5,'y':10,'point':true},{'x':99,'y':0}") + "," +
        object_layer(
            "crates",
            "{'x':10,'y':0,'width':20,'height':20},{'x':0,'y':40,'width':10,'height':20,'gid':3},"
            "{'x':20,'y':0,'width':20,'height':10,'rotation':90}"));
    const MapLayers layers = parse_tiled_map(text, {.loot_layer = "crates"});
    CHECK(layers.spawn_points == std::vector<Vec2>{{metres(2), metres(2)}});
    CHECK(layers.loot_points == std::vector<Vec2>{{metres(8), metres(2)},
                                                  {metres(2), metres(6)},
                                                  {metres(6), metres(2)}});
    CHECK_THROWS_WITH(parse_tiled_map(text, {.spawn_layer = "Spawn Points"}),
                      mentions("off the map"));
}

TEST_CASE("shapes of ground cover the cells whose centres they hold") {
    const auto covered = [](const std::string& shape) {
        return tiled_sketch(level(object_layer("road", shape)));
    };
    CHECK(covered("{'x':8,'y':-50,'width':900,'height':70}") == ".rr/...");
    CHECK(covered("{'x':0,'y':0,'polygon':[{'x':0,'y':0},{'x':30,'y':0},{'x':0,'y':40}]}") ==
          "rr./r..");
    CHECK(covered("{'x':0,'y':-16,'width':30,'height':50,'ellipse':true}") == "rrr/.r.");
    CHECK(covered("{'x':0,'y':0,'polyline':[{'x':0,'y':0},{'x':30,'y':0},{'x':0,'y':40}]}") ==
          ".../...");
}

TEST_CASE("an infinite map is cropped to its tiles") {
    const auto chunks = [](const std::string& x) {
        return level(
            "{'type':'tilelayer','name':'walls','chunks':[{'x':-2,'y':-2,'width':2,'height':2,'"
            "data':[0,0,0,1]},"
            "{'x':" +
                x + ",'y':0,'width':2,'height':1,'data':[0,1]}]}," +
                object_layer("loot", "{'x':0,'y':0}"),
            "'infinite':true,");
    };
    CHECK(tiled_sketch(chunks("0")) == "#../..#");
    CHECK(parse_tiled_map(chunks("0"), {}).loot_points ==
          std::vector<Vec2>{{metres(4), metres(4)}});
    CHECK_THROWS_WITH(tiled_sketch(chunks("900000")), mentions("900003 x 2 cells"));
    CHECK_THROWS_WITH(tiled_sketch(chunks("1e18")), mentions("layer 'walls': 'x'"));
    CHECK_THROWS_WITH(tiled_sketch(level("", "'infinite':true,")), mentions("no tiles"));
}

TEST_CASE("packed tiles must be exactly as many as declared") {
    std::string bytes(24, '\0');
    bytes[5] = 1;
    bytes[23] = '\x80';  // flipped, but still no tile
    CHECK(tiled_sketch(packed_level("", bytes)) == ".#./...");
    for (const std::string compression : {"zlib", "zstd"}) {
        CHECK(tiled_sketch(packed_level(compression, bytes)) == ".#./...");
        CHECK_THROWS_WITH(tiled_sketch(packed_level(compression, bytes, 2)), mentions("damaged"));
        CHECK_THROWS_WITH(tiled_sketch(packed_level(compression, bytes.substr(4))),
                          mentions("found 5 tiles"));
        CHECK_THROWS_WITH(tiled_sketch(packed_level(compression, std::string(1 << 20, '\0'))),
                          mentions("more than 6 tiles"));
    }
    CHECK_THROWS_WITH(tiled_sketch(packed_level("lzma", bytes)), mentions("'lzma'"));
}

TEST_CASE("a malformed or unsupported Tiled map is refused with the cause") {
    std::string huge_layers = object_layer("first", "");
    for (int i = 0; i < 9; ++i)
        huge_layers += ",{'type':'tilelayer','width':4096,'height':4096,'data':[]}";
    const std::vector<std::pair<std::string, std::string>> cases{
        {level("", "'orientation':'isometric',"), "'isometric'"},
        {level("", "'infinite':1,"), "'infinite': found 1"},
        {level("7"), "found 7; expected an object"},
        {level("{'type':'cloud'}"), "the type 'cloud'"},
        {level(tile_layer("a", "[1,2]")), "layer 'a': found 2 tiles; expected 3 x 2"},
        {level(tile_layer("a", "[1,2,3,4,5,-6]")), "found -6"},
        {level(tile_layer("a", "'AA*A'", "'encoding':'base64',")), "'*' in base64"},
        {level(object_layer("a", "{'x':1e300}")), "'x': found 1e+300"},
        {level(huge_layers), "tiles allowed in all"},
        {R"({"layers":[],"width":1e9})", "'width'"},
        {R"({"type":"tileset"})", "found a Tiled tileset"},
        {"[]", "expected a Tiled map"},
        {"{\n\"a\":,}", "line 2"},
        {std::string(100'000, '['), "deeper nesting"}};
    for (const auto& [text, cause] : cases) CHECK_THROWS_WITH(tiled_sketch(text), mentions(cause));

    const std::string whole = level(tile_layer("a", "[1,2,3,4,5,6]"));
    for (std::size_t size = 0; size < whole.size(); ++size) {
        CHECK_THROWS_WITH(tiled_sketch(whole.substr(0, size)), mentions("not valid JSON"));
    }
}

TEST_CASE("public Tiled maps load") {
    const auto folder = data_path("tiled");
    if (!folder) return;
    const MapLayers shooter = import_map(*folder / "tosios/small.json");
    CHECK(std::ranges::count(shooter.terrain, Terrain::blocked) == 93);
    CHECK_FALSE(shooter.spawn_points.empty());

    // These number their tiles from 1 in reading order.
    const ImportOptions options{
        .tiles = {{2, Terrain::water}, {11, Terrain::road}, {48, Terrain::blocked}}};
    for (const std::string name : {"all_layer_types", "b64", "b64_gzip", "b64_zlib", "b64_zstd",
                                   "infinite_map", "infinite_map_b64"}) {
        CAPTURE(name);
        CHECK(sketch_of(import_map(*folder / "pytiled_parser" / name / "map.json", options)) ==
              ".~....../..r...../......../......../......../.......#");
    }
    const MapLayers flipped = import_map(*folder / "tileson/ultimate_test_v1.5.tmj",
                                         {.layers = {{"Main Layer", Terrain::blocked}}});
    CHECK(std::ranges::count(flipped.terrain, Terrain::blocked) == 175);
    const MapLayers endless = import_map(*folder / "tileson/infinite.json",
                                         {.layers = {{"Tile Layer 1", Terrain::blocked}}});
    CHECK(std::ranges::count(endless.terrain, Terrain::blocked) == 148);
}

TEST_CASE("the named objects of a layer of places are places, each with its own shape") {
    const std::string objects =
        "{'name':'Round','x':0,'y':0,'width':20,'height':40,'ellipse':true},"
        "{'name':' Long ','x':0,'y':0,'width':30,'height':10},{'x':5,'y':5},"
        "{'name':'Round','x':25,'y':30,'point':true}";
    const bool named = GENERATE(false, true);
    WarningCollector warnings;
    ImportOptions options;
    if (named) options.place_layer = "POI";
    const std::string text = level(tile_layer("walls", "[1,0,0,0,0,0]") + "," +
                                   object_layer(named ? "POI" : "Places", objects));
    const std::vector<Place> places = parse_tiled_map(text, options).places;
    REQUIRE(places.size() == 3);
    CHECK(places[0] == Place{"Round", {metres(4), metres(4)}, metres(4)});
    CHECK(places[1].name == "Long");
    CHECK(places[1].outline ==
          std::vector<Vec2>{{0, 0}, {metres(12), 0}, {metres(12), metres(2)}, {0, metres(2)}});
    CHECK(places[2] == Place{"Round 2", {metres(10), metres(6)}, metres(50)});
    REQUIRE(warnings.messages.size() == 2);
    CHECK_THAT(warnings.messages[0], mentions("another place is called 'Round'"));
    CHECK_THAT(warnings.messages[1], mentions("an object has no name"));
    CHECK_THROWS_WITH(parse_tiled_map(text, {.place_layer = "towns"}),
                      mentions("no tile, object or group layer 'towns'"));
}
