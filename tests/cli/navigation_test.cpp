#include "cli/harness.hpp"

using testing::Cli;

TEST_CASE("path prices a step by the cell entered, and says when there is no way") {
    const Cli cli;
    cli.write("s.json", R"({"map": {"rows": [".rg#.", "b..#."]}})");
    const std::string algorithm = GENERATE("exact", "fast");
    const auto cost = [&](const std::string& to) {
        return cli
            .ok({"path", "s.json", "--from", "0,0", "--to", to, "--algorithm", algorithm, "--json"})
            .json()["queries"][0]["cost"];
    };
    CHECK(cost("2,0") == 2);
    CHECK(cost("4,0").is_null());
    CHECK_THAT(cli.run({"path", "s.json", "--from", "0,0", "--to", "5,0"}).err,
               mentions("--to: found \"5,0\""));
    CHECK(cli.run({"path", "s.json", "--from", "0,0"}).exit == 2);
}

TEST_CASE("path answers a file of queries in order, on a map file") {
    const Cli cli;
    cli.write("room.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
    cli.write("room.scen",
              "version 1\n0\troom.map\t3\t2\t0\t0\t2\t0\t4\n0\troom.map\t3\t2\t0\t0\t0\t1\t1\n");
    const auto queries =
        cli.ok({"path", "room.map", "--scen", "room.scen", "--json"}).json()["queries"];
    REQUIRE(queries.size() == 2);
    CHECK(queries[0]["cost"] == 4);
    CHECK(queries[1]["cost"] == 1);
}

TEST_CASE("map draws a file or a scenario, and writes nothing for a cut one") {
    const Cli cli;
    cli.write("room.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
    CHECK(cli.ok({"map", "room.map", "--out", "room.png", "--set", "map.cell_size=2", "--json"})
              .json()["size"] == ringfall::Json::array({6, 4}));
    CHECK(cli.read("room.png").starts_with("\x89PNG"));
    cli.write("cut.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n");
    const auto refused = cli.run({"map", "cut.map", "--out", "cut.png"});
    CHECK(refused.exit == 2);
    CHECK_THAT(refused.err, mentions("cut.map"));
    CHECK_FALSE(cli.has("cut.png"));
}

TEST_CASE("plan prints each phase's choice among its candidates") {
    const Cli cli;
    const std::string scenario = testing::source_path("tests/cases/three-circles.json").string();
    const auto phases =
        cli.ok({"plan", scenario, "--agent", "runner", "--model", "straight", "--json"})
            .json()["phases"];
    CHECK(phases[0]["cost"].get<double>() == near(10.766, 0.01));
    CHECK(phases[2]["target"][0].get<double>() == near(100.576, 0.01));
    CHECK(phases[0]["candidates"].size() == 17);
    CHECK_THAT(cli.run({"plan", scenario, "--agent", "runer"}).err, mentions("\"runner\""));
}

TEST_CASE("map and path echo each override, but not into JSON") {
    const testing::Cli cli;
    cli.write("s.json", R"({"map": {"rows": ["..."], "cell_size": 2}, "agents": [{}]})");
    const std::string set = "--set=map.cell_size=3";
    CHECK_THAT(cli.ok({"map", "s.json", set}).out, mentions("2 to 3"));
    CHECK_THAT(cli.ok({"path", "s.json", set, "--from=0,0", "--to=2,0"}).out, mentions("2 to 3"));
    CHECK(cli.ok({"map", "s.json", set, "--json"}).json()["size"][0] == 9);
}
