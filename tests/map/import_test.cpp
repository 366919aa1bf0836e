#include "map/import/import.hpp"

#include "map/import/file.hpp"
#include "map/import/moving_ai.hpp"
#include "map/sample_maps.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace testing;

TEST_CASE("read_file gives every byte, or says why not") {
    const Scratch scratch;
    const std::string bytes = std::string(100'000, '\0') + "\r\n\xFF";
    const auto path = scratch.write("data", bytes);
    CHECK(read_file(path, bytes.size()) == bytes);
    CHECK(read_file(scratch.write("empty", "")).empty());
    CHECK_THROWS_WITH(read_file(path, bytes.size() - 1), mentions("data: found 100003 bytes"));
    CHECK_THROWS_WITH(read_file(scratch / "gone"), mentions("gone: no such file"));
    CHECK_THROWS_WITH(read_file(scratch.path()), mentions("found a folder"));
    CHECK_THROWS_WITH(read_file(path / "inside"), mentions("cannot be read"));
}

TEST_CASE("an excerpt keeps letters and escapes the rest") {
    CHECK(excerpt("Wände 壁") == "'Wände 壁'");
    CHECK(excerpt("\x1b[\xC2\x9B\xE5\xA3") == R"('\x1b[\xc2\x9b\xe5\xa3')");
    CHECK(excerpt(std::string(61, 'a')) == "'" + std::string(60, 'a') + "...'");
}

TEST_CASE("a Moving AI map reads alike however it was saved") {
    const Scratch scratch;
    for (const std::string text :
         {"type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n",
          "\xEF\xBB\xBFtype octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\nOTW.",
          "\ntype octile\rwidth  4 \rheight\t2\rmap\r.GS@ \rOTW.\r\r"}) {
        const MapLayers layers = import_map(scratch.write("level.txt", text), {metres(2)});
        CHECK(sketch_of(layers) == "...#/##~.");
        CHECK(layers.size == Vec2{metres(8), metres(4)});
    }
}

TEST_CASE("a bad map file is refused by name and cause") {
    const Scratch scratch;
    const std::string head = "type octile\nheight 2\nwidth 2\nmap\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "the file is empty"},
        {"type octile\nheight 2\n", "the file ends before the line 'map'"},
        {"type octile\nheight 2\nmap\n", "the header gives no width"},
        {"type hex\n", "line 1: found 'type hex'"},
        {"type octile\nheight 99999999999\n", "line 2: found '99999999999' as the height"},
        {head + "..\n", "the file ends after 1 of 2 rows"},
        {head + "..\n.", "line 6: found 1 cells"},
        {head + "..\n.\x1b\n", "line 6, column 2: found '\\x1b'"},
        {head + "..\n..\n..\n", "line 7: found more rows"},
        {"\xFF\xFEt", "found UTF-16"},
        {"<?xml version=\"1.0\"?><map/>", "found XML; TMX maps are not supported"}};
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
    for (const std::string text : {"version 1\n0\tmy maps/a.map\t9\t9\t1\t2\t3\t4\t2.82842712\n",
                                   "version 1.0\r\n0 a.map 9 9 1 2 3 4 2.8284\r\n\r\n"}) {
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
    CHECK_THROWS_WITH(parse_moving_ai_queries("version 1\n0 a 9 9 1 2 3 4 far"), mentions("'far'"));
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
