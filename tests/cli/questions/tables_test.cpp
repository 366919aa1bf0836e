#include "cli/questions/skirmish.hpp"

using testing::Skirmish;

TEST_CASE_METHOD(Skirmish, "replays and their store export the same deaths, with seeds and teams") {
    std::vector<Json> kills;
    for (const int seed : {9, 10}) {
        record(seed);
        for (Json kill : result("events " + std::to_string(seed) + ".rfr --kind kill")) {
            kill["seed"] = std::to_string(seed);
            kills.push_back(kill);
        }
    }
    result("batch game.json --seeds 9..10 --out both.db");
    result("export both.db --out deaths.jsonl");
    result("export 9.rfr 10.rfr --out events.jsonl");
    result("export 9.rfr --table players --out players.jsonl");
    const std::vector<Json> players = rows_of("players.jsonl");
    const auto team_of = [&](const Json& name) {
        return name.is_null() ? Json() : (*std::ranges::find(players, name, [](const Json& row) {
            return row["name"];
        }))["team"];
    };
    std::vector<Json> events = rows_of("events.jsonl");
    for (const Json& event : events) {
        if (event.contains("agent") && event["team"] != team_of(event["agent"])) FAIL(event);
    }
    std::erase_if(events, [](const Json& event) { return event["kind"] != "kill"; });
    std::vector<Json> deaths = rows_of("deaths.jsonl");
    REQUIRE(kills.size() > 10);
    REQUIRE(events.size() == kills.size());
    REQUIRE(deaths.size() == kills.size());
    for (std::size_t i = 0; i < kills.size(); ++i) {
        CHECK(events[i]["file"] == kills[i]["seed"].get<std::string>() + ".rfr");
        for (Json row : {events[i], deaths[i]}) {
            CHECK(row["seed"] == kills[i]["seed"]);
            CHECK(row["time"] == kills[i]["time"]);
            CHECK(row["team"] == team_of(kills[i]["victim"]));
            CHECK(row["killer_team"] == team_of(kills[i]["killer"]));
        }
    }
    result("export both.db --table standings --out standings.jsonl");
    CHECK(rows_of("standings.jsonl").size() == 24);
    for (const Json& row : rows_of("standings.jsonl"))
        CHECK(row["team"] == players[row["number"]]["team"]);
    result("export 9.rfr --table snapshots --out snapshots.jsonl");
    REQUIRE_FALSE(rows_of("snapshots.jsonl").empty());
    for (const Json& row : rows_of("snapshots.jsonl")) CHECK(row["team"] == team_of(row["player"]));
}

TEST_CASE_METHOD(Skirmish,
                 "export joins replays of different modes, and stores of different games") {
    record(1);
    result("run tanks --set time_limit=2 --out tanks.rfr");
    const Json royale = result("export 1.rfr --out a.db")["rows"];
    const Json tanks = result("export tanks.rfr --out b.db")["rows"];
    const Json both = result("export . --out c.db")["rows"];
    for (const auto& [table, rows] : both.items())
        CHECK(rows == royale.value(table, 0) + tanks.value(table, 0));
    CHECK(both.size() > royale.size());

    result("batch game.json --seeds 1..2 --out pairs.db");
    result("batch game.json --seeds 1..3 --set team_size=1 --out solo.db");
    const Json stores = result("export pairs.db solo.db --out d.db")["rows"];
    CHECK(stores["matches"] == 5);
    CHECK(stores["players"] == 60);
    CHECK_THAT(refusal("export pairs.db 1.rfr --out e.csv"), mentions("not both"));
    CHECK_THAT(refusal("export a.db --out e.csv"), mentions("not a results store"));
    const std::string before = read("solo.db");
    CHECK_THAT(refusal("export pairs.db solo.db --out solo.db"), mentions("solo.db"));
    CHECK(read("solo.db") == before);
}

TEST_CASE_METHOD(Skirmish, "a heat map counts only what happened in its time window") {
    record(1);
    result("batch game.json --seeds 1 --out one.db");
    std::vector<double> times;
    for (const Json& kill : result("events 1.rfr --kind kill")) {
        if (!kill["killer"].is_null() && kill["killer"] != kill["victim"])
            times.push_back(kill["time"]);
    }
    REQUIRE(times.size() >= 5);
    const double from = times[2];
    const double to = times[times.size() - 2];
    const auto expected =
        std::ranges::count_if(times, [&](double time) { return time >= from && time <= to; });
    const auto points = [&](const std::string& words) {
        return result("heatmap --pixels 16 " + words)["points"].get<int>();
    };
    const std::string window = " --from " + Json(from).dump() + " --to " + Json(to).dump();
    CHECK(points("1.rfr" + window) == expected);
    CHECK(points("one.db" + window) == expected);

    const std::string movement = "1.rfr --layer movement";
    CHECK(points(movement + " --to 10") > 0);
    CHECK(points(movement + " --to 10") + points(movement + " --from 10.1") == points(movement));
    CHECK(points("1.rfr --layer landings --to 1") == 12);
    CHECK(points("1.rfr --layer landings --from 1") == 0);
    CHECK(points("one.db --layer circles --to 1") == 1);
    CHECK(points("one.db --layer circles --from 1 --to 2") == 0);
    CHECK_THAT(refusal("heatmap one.db --from 9 --to 3"), mentions("is before"));
    CHECK_THAT(refusal("heatmap one.db --layer landings --to 3"), mentions("need replays"));
}
