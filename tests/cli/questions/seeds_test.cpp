#include <map>

#include "cli/questions/skirmish.hpp"

using testing::Skirmish;

TEST_CASE_METHOD(Skirmish, "find gives the seeds that playing each one and counting gives") {
    constexpr int seeds = 10;
    std::vector<double> durations;
    std::vector<int> limb_hits;
    for (int seed = 1; seed <= seeds; ++seed) {
        durations.push_back(record(seed)["duration"]);
        limb_hits.push_back(0);
        for (const Json& hit : result("events " + std::to_string(seed) + ".rfr --kind hit"))
            limb_hits.back() += hit["part"] == "limb" && hit["damage"] > 15 && hit["time"] <= 60;
    }
    const auto median = [](auto values) {
        std::ranges::sort(values);
        return values[seeds / 2];
    };
    const auto seeds_where = [&](auto holds) {
        Json list = Json::array();
        for (int i = 0; i < seeds; ++i) {
            if (holds(i)) list.push_back(std::to_string(i + 1));
        }
        return list;
    };
    const auto is_short = [&](int i) { return durations[i] < median(durations); };
    const auto has_many = [&](int i) { return limb_hits[i] >= median(limb_hits); };
    const std::string short_text = "--where=duration < " + Json(median(durations)).dump();
    const std::string many_text =
        "--where=events.hit[part == limb, damage > 15, time in 0..60] >= " +
        std::to_string(median(limb_hits));
    REQUIRE(seeds_where(has_many).size() < seeds);
    REQUIRE(seeds_where(is_short).size() >= 2);

    const std::string find = "find game.json --seeds 1..10";
    CHECK(result(find, {short_text})["seeds"] == seeds_where(is_short));
    CHECK(result(find + " --jobs 3", {many_text})["seeds"] == seeds_where(has_many));
    CHECK(result(find, {short_text, many_text})["seeds"] ==
          seeds_where([&](int i) { return is_short(i) && has_many(i); }));
    CHECK(result(find + " --where duration<0")["seeds"].empty());

    const Json first = result("find game.json --seeds 1..99999999 --limit 2 --jobs 3 --out found",
                              {short_text})["seeds"];
    CHECK(first == Json::array({seeds_where(is_short)[0], seeds_where(is_short)[1]}));
    const std::string file = first[0].get<std::string>() + ".rfr";
    CHECK(read("found/" + file) == read(file));

    result("batch game.json --seeds 1..10 --out all.db");
    CHECK(result("find all.db", {short_text})["seeds"] == seeds_where(is_short));
    CHECK(result("find all.db --seeds 3..4 --where outcome!=draw")["seeds"] ==
          Json::array({"3", "4"}));
    CHECK(result("find game.json --seeds 1 --where events.kill")["matches"][0]["time"] ==
          result("events 1.rfr --kind kill")[0]["time"]);
}

TEST_CASE_METHOD(Skirmish, "find refuses a condition that no match could meet by a slip") {
    const auto [condition, message] = GENERATE(table<std::string, std::string>({
        {"duraton>1", R"(mean "duration")"},
        {"duration.p5O>1", R"(no "p5O")"},
        {"duration", "--where: found"},
        {"outcome==timeot", R"(mean "timeout")"},
        {"outcome>1", "is no number"},
        {"winner==nobody", R"(found the winner "nobody")"},
        {"events.kil>1", R"(mean "kill")"},
        {"events.kill[distnce>1]", R"(mean "distance")"},
        {"events.kill[weapon==rifel]", R"(mean "rifle")"},
        {"events.kill[weapon>3]", "is no number"},
        {"events.kill[distance==far]", "allowed: a number"},
        {"events.kill[distance>1", "no ]"},
    }));
    CHECK_THAT(refusal("find game.json --seeds 1..2 --where " + condition), mentions(message));
}

TEST_CASE_METHOD(Skirmish, "the odds from a moment are those of forking it once for each seed") {
    const double first_death = (record(7), result("events 7.rfr --kind kill")[0]["time"]);
    const std::string moment =
        "fork 7.rfr --set weapons.*.damage*=2 --time " + Json(first_death).dump();
    const Json report = result(moment + " --seeds 1..8 --jobs 3 --out odds.db --html o.html");
    CHECK_THAT(read("o.html"), mentions("The odds at 0:"));
    CHECK(report["parent"]["tick"] == std::lround(first_death * 10));

    std::map<std::string, int> wins;
    double total = 0;
    for (int seed = 1; seed <= 8; ++seed) {
        const Json fork = result(moment + " --out f.rfr --seed " + std::to_string(seed));
        total += fork["duration"].get<double>();
        result("export f.rfr --table matches --out f.jsonl");
        ++wins[rows_of("f.jsonl")[0].value("winner", "")];
    }
    CHECK(report["duration"]["min"].get<double>() < report["duration"]["max"]);
    CHECK(report["duration"]["mean"].get<double>() == near(total / 8, 1e-5));
    std::size_t alive = 0;
    for (const auto& [team, odds] : report["odds"].items()) {
        CHECK(odds["rate"] == wins[team] / 8.0);
        CHECK(odds["high"] > odds["low"].get<double>());
        alive += odds["alive"].get<std::size_t>();
    }
    CHECK(alive == 12 - result("events 7.rfr --kind kill --to " + Json(first_death).dump()).size());
    const std::string command = report["longest"]["command"];
    CHECK(shell(command + " --json").json()["hash"] == report["longest"]["hash"]);

    // The bots stay those of the parent, whatever the new seed would have drawn.
    const Json parent = result("batch game.json --seeds 7");
    for (const auto& [bot, rates] : parent["wins"]["bot"].items()) {
        if (rates["players"] > 0)
            CHECK(report["wins"]["bot"][bot]["players"] == 8 * rates["players"].get<int>());
    }
    CHECK_THAT(refusal("batch game.json --set weapons.*.damage*=2 --out odds.db"),
               mentions("not forks of the same moment"));
}

TEST_CASE_METHOD(Skirmish, "fork takes its moment once, as a tick or a time") {
    record(1);
    CHECK(result("fork 1.rfr --time 0:12.5 --seed 3") == result("fork 1.rfr --tick 125 --seed 3"));
    CHECK_THAT(refusal("fork 1.rfr --time 9:00"), mentions("where the replay ends"));
    CHECK_THAT(refusal("fork 1.rfr --time 0:75"), mentions("a time such as 1:30"));
    CHECK_THAT(refusal("fork 1.rfr --time 1 --tick 1"), mentions("not both"));
    CHECK_THAT(refusal("fork 1.rfr --time 1 --html f.html"), mentions("need --seeds"));
    CHECK_THAT(refusal("fork 1.rfr --time 1 --seeds 1..2 --out f.rfr"), mentions("names a store"));
}
