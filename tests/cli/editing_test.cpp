#include "cli/harness.hpp"
#include "modes/modes.hpp"

using namespace ringfall;
using namespace testing;

TEST_CASE("init writes a valid scenario of each mode, and never over a file") {
    const Cli cli;
    for (const Mode& mode : modes()) {
        const std::string name(mode.name);
        const std::string file = "my " + name + ".json";
        cli.ok({"init", file, "--mode", name});
        CHECK(cli.ok({"check", file, "--json"}).json()["mode"] == name);
    }
    cli.write("scenario.json", "mine");
    CHECK(cli.run({"init"}).exit == 2);
    CHECK(cli.read("scenario.json") == "mine");
}

TEST_CASE("every listed scenario that has a map is valid, and draws no warning") {
    const Cli cli;
    const Json list = cli.ok({"scenarios", "--json"}).json()["scenarios"];
    CHECK(list.size() >= 8);
    for (const Json& scenario : list) {
        if (scenario["name"] == "base" || scenario["name"] == "mechanics") continue;
        const Finished checked = cli.ok({"check", scenario["name"], "--json"});
        CHECK(checked.err.empty());
        CHECK(checked.json()["mode"] == scenario["mode"]);
    }
}

TEST_CASE("check warns of dropped phases and of a zone that outruns the players") {
    const Cli cli;
    cli.write(
        "a.json",
        R"({"$schema": "ringfall.schema.json", "map": {"size": [1000, 1000]}, "agents": [{"speed": 5}],
        "circles": {"start": {"radius": 400}, "phases": [{"radius": 100, "wait": 30, "shrink": 30}, {}]}})");
    cli.write("b.json", R"({"extends": "a.json", "circles": {"phases": [{"radius": 300}]}})");
    const Finished fine = cli.ok({"check", "a.json", "--json"});
    CHECK(fine.err.empty());
    CHECK_FALSE(fine.json().contains("$schema"));
    CHECK(cli.ok({"check", "a.json", "--set", "circles.phases.0.wait=29"})
              .err.find("59 s for 300 m") != std::string::npos);
    CHECK(cli.ok({"check", "b.json"}).err.find("replaces the 2 phases of a.json with 1") !=
          std::string::npos);
}

TEST_CASE("the schema states what the parser enforces") {
    const Cli cli;
    const Json keys = cli.ok({"schema"}).json()["definitions"]["royale"]["properties"];
    const int most = keys["tick_rate"]["maximum"];
    CHECK(keys["tick_rate"]["default"] == 20);
    cli.write("a.json", R"({"map": {"size": [9, 9]}, "agents": [{}]})");
    CHECK(cli.run({"check", "a.json", "--set", "tick_rate=" + std::to_string(most)}).exit == 0);
    CHECK(cli.run({"check", "a.json", "--set", "tick_rate=" + std::to_string(most + 1)}).exit == 2);
    CHECK(keys["circles"]["properties"]["phases"]["items"]["properties"]["wait"]["default"] == 60);
}
