#include "cli/harness.hpp"

using namespace ringfall;
using namespace testing;

namespace {

Json rated(const Cli& cli, const std::string& words) {
    return cli.json_of("tournament " + words);
}

Json names_in_order(const Json& result) {
    Json names = Json::array();
    for (const Json& rating : result["ratings"]) names.push_back(rating["name"]);
    return names;
}

// The circle closes on the middle, so the last to live is whoever stands nearest to it.
void write_closing_field(const Cli& cli, int agents) {
    cli.write("field.json", fmt::format(R"({{"map": {{"size": [40, 40]}}, "time_limit": 60,
        "circles": {{"phases": [{{"wait": 8, "shrink": 10, "radius": 0, "center": [20, 20], "dps": 200}}]}},
        "agents": [{{"name": "walker", "count": {}, "speed": 8, "bot": "idle"}}]}})",
                                        agents));
}

std::string walker(const std::string& name, int x) {
    return fmt::format(R"( --player '{}={{"name": "waypoints", "points": [[{}, 20]]}}')", name, x);
}

}  // namespace

TEST_CASE("a tournament ranks players whose order is known, in a duel and in a lobby") {
    const Cli cli;
    for (const int agents : {2, 5}) {
        write_closing_field(cli, agents);
        const std::string words =
            "field.json --seeds 1..10" + walker("far", 38) + walker("near", 21) + walker("mid", 30);
        const Json result = rated(cli, words + " --jobs 1");
        CHECK(result["matches"] == 3 * 2 * 10);
        CHECK(names_in_order(result) == Json{"near", "mid", "far"});
        const Json& mid = result["ratings"][1];
        CHECK(mid["rating"] == 1500);
        CHECK(mid["against"]["far"]["wins"] == 20);
        CHECK(mid["against"]["near"]["losses"] == 20);
        CHECK(result["ratings"][0]["low"] > 1500);
        CHECK(rated(cli, words + " --jobs 2") == result);
    }
}

TEST_CASE("a tournament cancels the luck of seats") {
    const Cli cli;
    write_closing_field(cli, 4);
    const Json result = rated(cli, "field.json --seeds 1..8 --player idle --player twin=idle");
    REQUIRE(result["ratings"].size() == 2);
    for (const Json& rating : result["ratings"]) {
        CHECK(rating["rating"] == 1500);
        CHECK(rating["wins"] == 8);
    }
}

TEST_CASE("a tournament of eagles counts what a batch of each counts") {
    const Cli cli;
    const std::string game = "pursuit --set time_limit=50 --set wingspan=1 --seeds 1..8";
    const Json result = rated(cli, game + " --player chaser --player interceptor");
    CHECK(names_in_order(result) == Json{"interceptor", "chaser"});
    CHECK(result["stand_in"]["sides"]["flock"]["matches"] == 16);
    for (const Json& rating : result["ratings"]) {
        const std::string name = rating["name"];
        const Json batch =
            cli.shell(fmt::format("ringfall batch --json {} --set agents.0.bot={}", game, name))
                .json();
        CHECK(rating["wins"].get<double>() / 8 == batch["wins"]["bot"][name]["rate"]);
        CHECK(5 * rating["score"].get<double>() ==
              near(batch["captures"]["mean"].get<double>(), 1e-3));
        CHECK(rating["kills"] == batch["captures"]["mean"]);
    }
}

TEST_CASE("an eagle that catches more rates higher, though neither ever wins") {
    const Cli cli;
    cli.write("far.json", R"({"mode": "pursuit", "map": {"size": [200, 200]}, "time_limit": 5,
        "agents": [{"name": "me", "role": "eagle", "position": [20, 20], "heading": 0},
        {"role": "chick", "position": [30, 20], "bot": "idle"},
        {"role": "chick", "position": [150, 150], "count": 3, "bot": "idle"}]})");
    const Json ratings =
        rated(cli, "far.json --seeds 1..40 --seat me --player idle chaser")["ratings"];
    CHECK(ratings[0]["name"] == "chaser");
    CHECK(ratings[0]["wins"] == 0);
    CHECK(ratings[0]["score"] == 0.25);
    CHECK(ratings[0]["low"] > ratings[1]["high"].get<double>());
}

TEST_CASE("a player takes the open seats that it can play, and its replays verify") {
    const Cli cli;
    const auto bots_in = [&](const std::string& replay) {
        const Json scenario = cli.ok({"check", "m/" + replay, "--json"}).json();
        Json bots = Json::array();
        for (const Json& entry : scenario["agents"]) bots.push_back(entry["bot"]);
        return bots;
    };
    const std::string game = "pursuit --set time_limit=2 --seeds 1 --replays m ";
    const Json result = rated(cli, game + "--player chaser guard idle");
    CHECK(result["matches"] == 3);
    CHECK(result["stand_in"].is_null());
    CHECK(bots_in("1-chaser-vs-2-guard.rfr") == Json{"chaser", "guard", "follower"});
    CHECK(bots_in("1-chaser-vs-3-idle.rfr") == Json{"chaser", "idle", "idle"});
    CHECK(bots_in("3-idle-vs-2-guard.rfr") == Json{"idle", "guard", "follower"});

    CHECK(rated(cli, game + "--seat hen --player random idle")["matches"] == 2);
    CHECK(bots_in("1-random-vs-3-scenario.rfr") == Json{"interceptor", "random", "follower"});
    cli.ok({"verify", "m", "--bots"});
}

TEST_CASE("a tournament rates a program in every mode, and names stay text") {
    const Cli cli;
    const std::string program = " --bot 'mine=while read -r line; do echo {\\\"sleep\\\":9}; done'";
    for (const std::string mode : {"royale", "tanks", "cells", "pursuit"}) {
        const Json result =
            rated(cli, mode + program + R"( --set 'map={"size": [600, 600]}' --set time_limit=1)" +
                           " --seeds 1..2 --player mine '<b>=idle' --html t.html");
        // Neither gives a command, so they play alike.
        CHECK(result["ratings"][0]["rating"] == 1500);
        CHECK(result["ratings"][0]["matches"] == 4);
        CHECK(cli.read("t.html").find("&lt;b&gt;") != std::string::npos);
    }
    // The scenario may name the program already.
    CHECK(rated(cli, "tanks --set agents.0.bot=mine --set time_limit=1 --seeds 1" + program +
                         " --player mine idle")["matches"] == 2);
}

TEST_CASE("a tournament that cannot be played says why") {
    const Cli cli;
    const auto check_error = [&](const std::string& words, const std::string& reason) {
        const Finished run = cli.shell("ringfall tournament " + words);
        CAPTURE(words, run.err);
        CHECK(run.exit == 2);
        CHECK(run.err.find(reason) != std::string::npos);
    };
    check_error("tanks --player dodger", "two or more");
    check_error("tanks --player dodger dodger", "twice");
    check_error("tanks --player idle dodgr", "--player dodgr");
    check_error("tanks --player idle 'a={oops'", "--player a={oops");
    check_error("tanks --player idle a=", "NAME=BOT");
    check_error("tanks --player idle random --seat nobody", "--seat: found \"nobody\"");
    check_error("tanks --player idle random --set agents.0.team=raiders", "one team");
    check_error("pursuit --player idle guard --seat eagle", "for the role eagle");
}
