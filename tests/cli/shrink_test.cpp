#include "cli/harness.hpp"

using ringfall::Json;

namespace {

// Two of the hundred start outside the zone, and it kills them within ten seconds.
struct PlantedFailure : testing::Cli {
    PlantedFailure() {
        write("big.json", R"({
            "map": {"generate": "island", "size": [500, 500]}, "time_limit": 30, "melee": {},
            "circles": {"start": {"center": [200, 200], "radius": 50},
                        "phases": [{"wait": 900, "shrink": 1, "ratio": 0.5, "dps": 10},
                                   {"wait": 9, "shrink": 1, "ratio": 0.5, "dps": 20}]},
            "agents": [{"count": 36, "position": [200, 200], "bot": "idle"},
                       {"position": [200, 120], "health": 50, "bot": "idle"},
                       {"count": 44, "position": [200, 200], "bot": "idle"},
                       {"position": [120, 200], "bot": "idle"},
                       {"count": 18, "position": [200, 200], "bot": "idle"}]})");
        write("check.sh", R"sh(echo >>runs
            ringfall run "$1" --out m.rfr >/dev/null || exit 0
            [ "$(ringfall events m.rfr --kind kill | grep -c -e '"bot-36"' -e '"bot-81"')" != 2 ])sh");
    }

    testing::Finished shrink(const std::string& words) const {
        return shell("ringfall shrink big.json --json " + words);
    }
};

}  // namespace

TEST_CASE_METHOD(PlantedFailure, "shrink finds the two of a hundred agents that a failure needs") {
    const Json result = shrink("--out small.json -- sh check.sh {}").json();
    CHECK(result["runs"] == read("runs").size());
    CHECK(result["minimal"] == true);
    CHECK(shell("sh check.sh small.json").exit == 1);

    // A third must outlive them, or the match would end at the first death.
    const Json small = Json::parse(read("small.json"));
    CHECK(result["agents"] == 3);
    CHECK(small["agents"].size() == 3);
    CHECK(small["time_limit"] == 10);
    CHECK(small["circles"]["phases"].size() == 1);
    CHECK(!small.contains("melee"));
    CHECK(!small["map"].contains("generate"));
}

TEST_CASE_METHOD(PlantedFailure, "shrink is repeatable, and keeps to its budget") {
    const std::string always = " -- sh -c '[ -f {} -a a,b = c ]'";
    CHECK(shrink("--out one.json" + always).json()["agents"] == 1);
    CHECK(shrink("--out two.json" + always).exit == 0);
    CHECK(read("one.json") == read("two.json"));

    const Json cut = shrink("--out cut.json --runs 6 -- sh check.sh {}").json();
    CHECK(cut["runs"] == 6);
    CHECK(read("runs").size() == 6);
    CHECK(cut["minimal"] == false);
    CHECK(shell("sh check.sh cut.json").exit == 1);
}

TEST_CASE_METHOD(PlantedFailure, "shrink can keep to one failure, and refuses what is none") {
    const std::string two_ways = " -- sh -c 'grep -q melee {} && exit 3; exit 4'";
    CHECK_THAT(shrink("--out any.json" + two_ways).err,
               mentions("warning: the command exited with 3"));
    CHECK(shrink("--out same.json --same-exit" + two_ways).json()["exit_code"] == 3);
    CHECK_THAT(read("same.json"), mentions("melee"));

    const std::string scenario = read("big.json");
    CHECK_THAT(shrink("--out x.json -- true {}").err, mentions("does not fail"));
    CHECK_THAT(shrink("--out x.json -- false").err, mentions("found no {}"));
    CHECK_THAT(shrink("--out x.json -- ./absent {}").err, mentions("cannot be started"));
    CHECK_THAT(shrink("--out x.json --timeout 0.01 -- sh -c 'sleep 60' {}").err,
               mentions("outlasts"));
    CHECK(shrink("--out big.json -- false {}").exit == 2);
    const std::string script = read("check.sh");
    CHECK_THAT(shrink("--out check.sh -- sh check.sh {}").err, mentions("also reads"));
    CHECK_THAT(shrink("--out ./check.sh -- sh -c 'sh check.sh {}'").err, mentions("also reads"));
    CHECK(read("check.sh") == script);
    CHECK(!has("x.json"));
    CHECK(read("big.json") == scenario);
}
