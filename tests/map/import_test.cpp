#include "map/import/import.hpp"

#include "map/import/moving_ai.hpp"
#include "map/sample_maps.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/saved.hpp"

using namespace testing;

TEST_CASE("a Moving AI map reads alike however it was saved") {
    const Scratch scratch;
    std::vector<std::string> texts =
        ways_to_save("type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.");
    texts.emplace_back("\nType Octile\nWIDTH  4.0 \n Height\t2\nMap\n.GS@ \n\nOTW.\n\n");
    for (const std::string& text : texts) {
        const MapLayers layers =
            import_map(scratch.write("my maps/level 1.txt", text), {metres(2)});
        CHECK(sketch_of(layers) == "...#/##~.");
        CHECK(layers.size == Vec2{metres(8), metres(4)});
    }
}

TEST_CASE("a Tiled map reads alike however it was saved") {
    const std::string plain = R"({"width": 2.0, "height": 1, "tilewidth": 8, "tileheight": 8,
        "layers": [{"type": "TileLayer", "name": "WALLS", "width": 2, "height": 1,
                    "data": [0, 7.0]}]})";
    for (const std::string& text : ways_to_save_json(plain))
        CHECK(sketch_of(parse_map(text, "", {})) == ".#");
    CHECK_THROWS_WITH(parse_map(R"({"width": 1, "width": 2})", "", {}), mentions("repeated"));
    CHECK_THROWS_WITH(parse_map(R"({"width": 1,5})", "", {}), mentions("decimal point"));
}

TEST_CASE("a bad map file is refused by name and cause") {
    const Scratch scratch;
    const std::string head = "type octile\nheight 2\nwidth 2\nmap\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "the file is empty"},
        {"type octile\nheight 2\n", "the file ends before the line 'map'"},
        {"type octile\nheight 2\nmap\n", "the header gives no width"},
        {"type octile\nheight 2\nheight 3\n", "line 3: found the height repeated"},
        {"type octile\nheight 1,000\n", "line 2: found '1,000' as the height; allowed: a whole"},
        {"type octile\nheight 1.000\n", "line 2: found '1.000' as the height; allowed: a whole"},
        {"type hex\n", "line 1: found 'type hex'"},
        {"type octile\nheight 99999999999\n", "line 2: found '99999999999' as the height"},
        {head + "..\n", "the file ends after 1 of 2 rows"},
        {head + "..\n.", "line 6: found 1 cells"},
        {head + "..\n.\x1b\n", "line 6, column 2: found '\\x1b'"},
        {head + "..\n..\n..\n", "line 7: found more rows"},
        {"\xFF\xFEt", "found binary data, or UTF-16 text that is cut short"},
        {"<?xml version=\"1.0\"?><map/>", "'width' is missing"}};
    for (const auto& [text, cause] : cases) {
        CHECK_THROWS_WITH(import_map(scratch.write("bad.map", text)),
                          mentions("bad.map: " + cause));
    }
    CHECK_THROWS_WITH(import_map(scratch.write("photo.png", "GIF89a")),
                      mentions("starts 'GIF89a'"));
    CHECK_THROWS_WITH(import_map(scratch.write("good.map", head + "..\n.."), {.sea_level = one}),
                      mentions("'sea_level' applies only to heightmaps"));
}

TEST_CASE("both versions of a query file are read") {
    std::vector<std::string> texts =
        ways_to_save("version 1\n0\tmy maps/a.map\t9\t9\t1\t2\t3\t4\t2.82842712\n");
    texts.emplace_back("Version 1.0\n\t\t\t\n0 a.map 9 9 1.0 2 3 4 2.8284\n\n");
    for (const std::string& text : texts) {
        const std::vector<PathQuery> queries = parse_moving_ai_queries(text);
        REQUIRE(queries.size() == 1);
        CHECK(queries[0].start == Cell{1, 2});
        CHECK(queries[0].goal == Cell{3, 4});
        CHECK(queries[0].optimal_length == 28'284);
    }
    CHECK_THROWS_WITH(parse_moving_ai_queries("version 2\n"), mentions("'version 2'"));
    CHECK_THROWS_WITH(parse_moving_ai_queries("version 1\n0 a 9 9 1 2 3 4"), mentions("line 2"));
    CHECK_THROWS_WITH(parse_moving_ai_queries("version 1\n0 a 9 9 -1 2 3 4 5"),
                      mentions("start x"));
    CHECK_THROWS_WITH(parse_moving_ai_queries("version 1\n0 a 9 9 1 2 3 4 2,5"),
                      mentions("'2,5' as the length; allowed: a number such as 12.5"));
}

TEST_CASE("every public Moving AI query joins two cells of one region") {
    for (const std::string name :
         {"arena", "den520d", "Berlin_0_256", "16room_000", "random512-25-0"}) {
        const auto path = data_path("movingai/" + name + ".map");
        if (!path) return;
        const Map map(read_moving_ai_map(*path, metres(1)));
        const std::vector<PathQuery> queries = read_moving_ai_queries(path->string() + ".scen");
        CHECK(queries.size() > 100);
        CHECK(std::ranges::all_of(queries, [&](const PathQuery& query) {
            return map.walkable(query.start) &&
                   map.regions().at(query.start) == map.regions().at(query.goal);
        }));
    }
}
