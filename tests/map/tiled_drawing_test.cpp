#include <fmt/format.h>

#include "io/warnings.hpp"
#include "map/import/import.hpp"
#include "map/sample_maps.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/saved.hpp"

using namespace testing;

namespace {

// A TMX map of 4 x 3 tiles of 16 pixels.
std::string tmx(const std::string& inside) {
    return "<?xml version='1.0' encoding='UTF-8'?>\n"
           "<map orientation='orthogonal' width='4' height='3' tilewidth='16' tileheight='16' "
           "infinite='0'>\n" +
           inside + "\n</map>\n";
}

std::string tmx_tiles(const std::string& name, const std::string& ids) {
    return "<layer name='" + name + "' width='4' height='3'><data encoding='csv'>\n" + ids +
           "\n</data></layer>";
}

std::string tmx_objects(const std::string& name, const std::string& objects) {
    return "<objectgroup name='" + name + "'>" + objects + "</objectgroup>";
}

std::string tmx_property(const std::string& name, const std::string& value) {
    return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
}

struct Drawing {
    MapLayers layers;
    std::string sketch;
    std::string warnings;
};

Drawing imported(const std::filesystem::path& file, const ImportOptions& options = {}) {
    const WarningCollector collector;
    Drawing drawing{import_map(file, options)};
    drawing.sketch = sketch_of(drawing.layers);
    for (const std::string& warning : collector.messages) drawing.warnings += warning + "\n";
    return drawing;
}

Drawing drawn(const std::string& inside, const ImportOptions& options = {}) {
    return imported(Scratch().write("level.tmx", tmx(inside)), options);
}

Drawing imported_fixture(const std::string& name) {
    return imported(source_path("tests/map/files") / name);
}

std::string ten_rows_of(const std::string& row) {
    return repeated(row + "/", 9) + row;
}

}  // namespace

TEST_CASE("templates, aligned tiles and thin shapes give the walls that Tiled shows") {
    for (const char* name : {"template.tmj", "align-topleft.tmj", "tile-collision.tmj"}) {
        CAPTURE(name);
        CHECK(imported_fixture(name).sketch == ten_rows_of(".....#...."));
        CHECK(imported_fixture(name).warnings.empty());
    }
    CHECK(imported_fixture("thin-rect.tmj").sketch == ten_rows_of("....##...."));
    CHECK(imported_fixture("big-tiles.tmj").sketch == ten_rows_of("....###..."));
    CHECK(imported_fixture("text.tmj").sketch == ten_rows_of(".........."));
    CHECK_THAT(imported_fixture("text.tmj").warnings,
               mentions("text.tmj: layer 'collisions'") && mentions("is a text"));
    const Drawing phaser = imported_fixture("collides-property.tmj");
    CHECK(phaser.sketch == ".#./.#./.#.");
    CHECK(phaser.layers.spawn_points == std::vector<Vec2>{{metres(2), metres(2)}});
}

// Tiled 1.8.2 saved both maps, of tiles whose images are exactly their collision shapes. The
// picture is what its tmxrasterizer drew at the centre of each cell.
TEST_CASE("flipped, turned and scaled tiles lie where Tiled's own renderer puts them") {
    const std::string picture = read_all(source_path("tests/map/files/rendered/picture.txt"));
    for (const char* name : {"rendered/level.tmx", "rendered/level.tmj"})
        CHECK(replaced(imported_fixture(name).sketch + "/", '/', "\n") == picture);
}

TEST_CASE("TMX gives its tiles in every encoding, however the file was saved") {
    const std::string layer = "<layer name='walls' width='4' height='3'>";
    // The base64 texts are Python's, of the same twelve ids.
    const std::string data = GENERATE(
        as<std::string>(), "<data encoding='csv'>\n1,0,0,0,\n0,2147483649,0,0,\n0,0,0,7\n</data>",
        "<data><tile gid='1'/><tile/><tile/><tile/><tile/><tile gid='2147483649'/><tile/><tile/>"
        "<tile/><tile/><tile gid='0'/><tile gid='7'/></data>",
        "<data encoding='base64'>\n "
        "AQAAAAAAAAAAAAAAAAAAAAAAAAABAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAHAAAA\n</data>",
        "<data encoding='base64' compression='zlib'>eJxjZMAEjAwMDViEGdiBGAANGACK</data>",
        "<data encoding='base64' "
        "compression='gzip'>H4sIAAAAAAACA2NkwASMDAwNWIQZ2IEYAF6rcf4wAAAA</data>");
    const std::string plain = tmx("<!-- a note -->" + layer + data + "<extra x='?'/></layer>");
    std::vector<std::string> texts = ways_to_save(plain);
    texts.push_back(plain);
    texts.push_back("\n\n" + plain);
    const Scratch scratch;
    for (const std::string& text : texts) {
        const Drawing drawing = imported(scratch.write("my maps/LEVEL.TMX", text));
        CHECK(drawing.sketch == "#.../.#../...#");
        CHECK(drawing.warnings.empty());
    }
    const std::string named = tmx_tiles("For\xEAt &amp; lac", "1,0,0,0,0,0,0,0,0,0,0,0");
    CHECK(drawn(named, {.layers = {{"Forêt & lac", Terrain::forest}}}).sketch == "f.../..../....");
}

TEST_CASE("an infinite TMX map is made of its chunks, in groups with offsets") {
    const std::string text =
        "<!DOCTYPE map SYSTEM 'map.dtd'><map infinite='1' tilewidth='8' tileheight='8'>"
        "<layer name='empty' width='9' height='9'><data encoding='csv'/></layer>"
        "<group name='walls' offsetx='8'><layer><data encoding='csv'>"
        "<chunk x='-2' y='-1' width='2' height='1'>1,0</chunk></data></layer></group>"
        "<layer name='road'><data encoding='csv'><chunk x='0' y='0' width='2' "
        "height='1'>0,1</chunk>"
        "</data></layer></map>";
    CHECK(sketch_of(parse_map(text, "", {})) == "#../..r");
}

TEST_CASE("a wall blocks the cells that it crosses, however it is drawn") {
    const auto [object, expected] = GENERATE(table<std::string, std::string>({
        {"<object x='18' y='0' width='2' height='48'/>", ".#../.#../.#.."},
        {"<object x='31.9' y='0' width='0.2' height='48'/>", ".##./.##./.##."},
        {"<object x='32' y='0' height='32'/>", "..#./..#./...."},
        {"<object x='15.5' y='15.5' width='17' height='17'/>", "..../.#../...."},
        {"<object x='12' y='16' width='24' height='16'/>", "..../###./...."},
        {"<object x='20' y='2' width='44' height='2' rotation='90'/>", ".#../.#../.#.."},
        {"<object x='1' y='1' width='3' height='3'><ellipse/></object>", "#.../..../...."},
        {"<object x='1' y='17' width='62' height='3'><capsule/></object>", "..../####/...."},
        {"<object x='0' y='16'><polyline points='0,0 48,0 48,32'/></object>", "..../####/...#"},
        {"<object><polyline points='0,0 48,48'/></object>", "#.../.#../..#."},
        {"<object x='50' y='2'><polygon points='0,0 3,0 0,40'/></object>", "...#/...#/...#"},
        {"<object><polygon points='0,0 32,0 32,16 16,16 16,32 0,32'/></object>", "##../#.../...."},
    }));
    CAPTURE(object);
    CHECK(drawn(tmx_objects("collision", object)).sketch == expected);
}

TEST_CASE("no wall from one side of the map to the other can be walked through") {
    Random random = Random::stream(1, "walls");
    for (int trial = 0; trial < 300; ++trial) {
        // It starts above the middle, and leans by too little to leave the sides.
        const std::string object = fmt::format(
            "<object x='{}' y='-4' width='{}' height='60' rotation='{}'/>",
            random.between(240, 360) / 10.0, random.between(0, 300) / 100.0, random.between(-7, 7));
        CAPTURE(object);
        const Map map(drawn(tmx_objects("walls", object)).layers);
        CHECK(map.regions().at(Cell{0, 1}) != map.regions().at(Cell{3, 1}));
    }
}

TEST_CASE("tiles cover what Tiled draws of them") {
    const auto covered = [](const std::string& tileset, const std::string& id = "1") {
        return drawn("<tileset firstgid='1' " + tileset + "</tileset>" +
                     tmx_tiles("walls", "0,0,0,0,0,0,0,0,0," + id + ",0,0"))
            .sketch;
    };
    CHECK(covered("tilewidth='48' tileheight='16'>") == "..../..../.###");
    CHECK(covered("tilewidth='48' tileheight='16'>", "536870913") == ".#../.#../.#..");
    CHECK(covered("tilewidth='48' tileheight='48' tilerendersize='grid'>") == "..../..../.#..");
    CHECK(covered("tilewidth='16' tileheight='16'><tileoffset x='-16' y='-32'/>") ==
          "#.../..../....");
    CHECK(covered(
              "tilewidth='64' tileheight='64'><tile id='4'><image width='16' height='32'/></tile>",
              "5") == "..../.#../.#..");
}

TEST_CASE("collision shapes block on any layer, and flip with their tile") {
    const auto covered = [](std::uint32_t flips) {
        // The top-right quarter of a tile of 2 x 2 cells.
        return drawn(
                   "<tileset firstgid='1' tilewidth='32' tileheight='32'><tile id='0'><objectgroup>"
                   "<object x='16' width='16' height='16'/></objectgroup></tile></tileset>" +
                   tmx_tiles("forest", fmt::format("0,0,0,0,{},0,0,0,0,0,0,0", flips << 29 | 1)))
            .sketch;
    };
    CHECK(covered(0b000) == "f#../ff../....");
    CHECK(covered(0b100) == "#f../ff../....");
    CHECK(covered(0b010) == "ff../f#../....");
    CHECK(covered(0b001) == "ff../#f../....");
    CHECK(covered(0b101) == "ff../f#../....");  // a quarter turn clockwise
}

TEST_CASE("a tile object hangs from the point that its tileset names") {
    const auto [alignment, expected] =
        GENERATE(table<std::string, std::string>({{"unspecified", "..##/..../...."},
                                                  {"topleft", "..../..##/...."},
                                                  {"top", "..../.##./...."},
                                                  {"bottomright", "##../..../...."},
                                                  {"center", ".##./.##./...."}}));
    CHECK(drawn("<tileset firstgid='1' tilewidth='32' tileheight='16' objectalignment='" +
                alignment + "'/>" + tmx_objects("walls", "<object gid='1' x='32' y='16'/>"))
              .sketch == expected);
}

TEST_CASE("properties and classes say what tiles, objects and layers are") {
    const std::string tileset =
        "<tileset firstgid='1'><tile id='0'>" + tmx_property("Collides", "true") +
        "</tile><tile id='1'>" + tmx_property("walkable", "false") + "</tile><tile id='2'>" +
        tmx_property("terrain", "water") + "</tile><tile id='3' type='Forest'/><tile id='4'>" +
        tmx_property("solid", "false") + "</tile></tileset>";
    const std::string ids = "1,2,3,4,5,6,0,0,0,0,0,0";
    CHECK(drawn(tileset + tmx_tiles("World", ids)).sketch == "##~f/..../....");
    CHECK(drawn(tileset + tmx_tiles("water", ids)).sketch == "~~~f/~~../....");
    CHECK(drawn(tileset + tmx_tiles("walls", ids)).sketch == "####/.#../....");
    CHECK(drawn(tileset + tmx_tiles("World", ids), {.tiles = {{1, Terrain::road}}}).sketch ==
          "r#~f/..../....");

    const std::string box = " width='16' height='16'";
    CHECK(drawn(tmx_objects("Things", "<object class='wall'" + box +
                                          "/><object x='16' name='Forest'" + box + "/>") +
                tmx_objects("Fences",
                            tmx_property("collides", "true") + "<object x='32'" + box + "/>") +
                tmx_objects("places", "<object x='48' type='forest'" + box + "/>"))
              .sketch == "#.#./..../....");
    const std::string old_json = R"({"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 1, "tileproperties": {"1": {"collides": "true"}}}],
        "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]}]})";
    CHECK(sketch_of(parse_map(old_json, "", {})) == ".#");
}

TEST_CASE("tilesets and templates are found from the file that names them, in either format") {
    const Scratch scratch;
    scratch.write("art/rocks.tsx",
                  ways_to_save("<tileset tilewidth='16' tileheight='32'><tile id='1'>" +
                               tmx_property("collides", "true") + "</tile></tileset>")[3]);
    scratch.write(
        "art/things/rock.tx",
        "<template><tileset firstgid='1' source='../rocks.tsx'/><object gid='2'/></template>");
    scratch.write("art/fence.tj",
                  R"({"type": "template", "object": {"width": 64, "height": 2, "type": "wall"}})");
    const auto file = scratch.write(
        "maps/a.tmx",
        tmx("<tileset firstgid='1'/><tileset firstgid='9' source='..\\art\\rocks.tsx'/>" +
            tmx_tiles("World", "2,0,0,0,0,9,0,10,0,0,0,0") +
            tmx_objects("Things",
                        "<object template='../art/things/rock.tx' x='0' y='32'/>"
                        "<object template='../art/fence.tj' y='40' width='32'/>")));
    CHECK(imported(file).sketch == "#..#/#..#/##..");
    CHECK(imported(file).warnings.empty());
    CHECK(imported(file, {.tiles = {{10, Terrain::grass}}}).sketch == "g..g/g..g/##..");

    std::filesystem::remove(scratch / "art/fence.tj");
    scratch.write("art/rocks.tsx", "<tileset>");
    CHECK_THAT(imported(file).warnings, mentions("the tileset '../art/rocks.tsx' cannot be read") &&
                                            mentions("not valid XML") &&
                                            mentions("fence.tj: no such file"));
}

TEST_CASE("what is drawn in vain gets a warning") {
    const auto [inside, warning] = GENERATE(table<std::string, std::string>({
        {tmx_objects("walls", "<object name='post' x='8' y='8'><point/></object>"),
         "'post' at tile (0.5, 0.5) has no size"},
        {tmx_objects("walls", "<object x='99' width='5' height='5'/><object/>"),
         "off the map, so it paints nothing; 1 more"},
        {tmx_objects("road", "<object width='64' height='4'/>"), "holds no cell's centre"},
        {tmx_objects("road", "<object><polyline points='0,8 64,8'/></object>"), "is a line"},
        {tmx_objects("spawns", "<object x='-5'/>"), "is off the map, so it is left out"},
        {"<imagelayer name='Collisions'/>", "'Collisions' is an image"},
        {tmx_tiles("Tile Layer 1", "1,0,0,0,0,0,0,0,0,0,0,0"),
         "no terrain was recognised, so the whole map is plain; say in map.layers or map.tiles "
         "what is on 'Tile Layer 1'"},
        {tmx_tiles("road", "1,0,0,0,0,0,0,0,0,0,0,0") +
             tmx_tiles("Outer walls", "0,1,0,0,0,0,0,0,0,0,0,0"),
         "'Outer walls' blocks nothing"},
    }));
    CHECK_THAT(drawn(inside).warnings, mentions(warning));
    CHECK_THAT(drawn(inside, {.tiles = {{99, Terrain::road}}}).warnings, mentions("the id 99"));
}

TEST_CASE("a malformed TMX map is refused with the cause") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {tmx("<layer>"), "line 4, column 3: not valid XML: mismatched tag"},
        {tmx(tmx_objects("a", "<object x='1,5'/>")), "line 3: 'x': found '1,5'"},
        {tmx(tmx_objects("a", "<object><polygon points='1 2'/></object>")), "'points': found '1'"},
        {tmx(tmx_tiles("a", "1,2")), "layer 'a': found 2 tiles; expected 4 x 3"},
        {tmx(tmx_tiles("a", "1;2")), "found '1;2'; allowed: tile ids"},
        {tmx(repeated("<group>", 40)), "deeper nesting"},
        {"<map orientation='hexagonal'/>", "'hexagonal'"},
        {"<tileset/>", "found a Tiled tileset"},
        {"<svg/>", "found the element 'svg'"},
        {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "declarations in the DOCTYPE"}};
    for (const auto& [text, cause] : cases)
        CHECK_THROWS_WITH(parse_map(text, ".tmx", {}), mentions(cause));
    const std::string whole = tmx(tmx_tiles("walls", "1,0,0,0,0,0,0,0,0,0,0,0"));
    for (std::size_t size = 1; size + 1 < whole.size(); ++size)
        CHECK_THROWS_WITH(parse_map(whole.substr(0, size), ".tmx", {}), mentions("not valid XML"));
}
