#include "engine/control/runner.hpp"
#include "lab/fixtures.hpp"
#include "lab/metrics/summary_json.hpp"
#include "lab/store/merge.hpp"
#include "lab/store/writer.hpp"
#include "lab/studies/zones.hpp"
#include "support/games.hpp"

using namespace ringfall;
using namespace ringfall::lab;
using testing::game_from;

TEST_CASE("a batch is the same with any number of jobs, in memory or through a store") {
    const testing::Scratch scratch;
    const GamePtr game = game_from(testing::closing_zone);
    const Origin origin = origin_of(*game, "test", {});
    const SeedPlan seeds{{5, 24}};
    const Json alone = summary_json(play_batch(*game, origin, seeds, {1}));
    CHECK(summary_json(play_batch(*game, origin, seeds, {3})) == alone);
    CHECK(summary_json(play_batch(*game, origin, {{5, 23}}, {1}))["digest"] != alone["digest"]);

    const std::string path = scratch / "a.db";
    std::atomic<bool> stop = false;
    int played = 0;
    const Workers workers{2, &stop, [&] { stop = stop || ++played == 7; }};
    CHECK_THROWS_AS(fill_store(path, *game, origin, seeds, workers), Stopped);
    std::uint64_t kept = 0;
    played = 0;
    fill_store(path, *game, origin, seeds, {2, nullptr, [&] { ++played; }},
               [&](auto had) { kept = had; });
    CHECK(kept >= 7);
    CHECK(kept + played == 20);
    CHECK(nlohmann::json(summary_json(MergedStores({&path, 1}).summarize())) ==
          nlohmann::json(alone));
}

TEST_CASE("a store that another build filled is refused, though the revisions agree") {
    const testing::Scratch scratch;
    const GamePtr game = game_from(testing::closing_zone);
    const Origin origin = origin_of(*game, "test", {});
    StoreWriter(scratch / "a.db", origin).add(testing::match_with(3, 100));
    CHECK_THROWS_WITH(fill_store(scratch / "a.db", *game, origin, {{1, 5}}, {1}),
                      mentions("plays seed 3 differently"));
}

TEST_CASE("a batch's records agree with the results of single matches") {
    const GamePtr game = game_from(testing::closing_zone);
    std::vector<MatchRecord> matches;
    play_in_order(*game, {{1, 4}}, {2},
                  [&](const MatchRecord& match) { matches.push_back(match); });
    REQUIRE(matches.size() == 4);
    for (const MatchRecord& match : matches) {
        const MatchResult result =
            play(game->scenario, *game->bot_config->make_bots(), *match.seed);
        CHECK(match.hash == result.hash);
        CHECK(match.duration == result.ticks / 5.0);
        CHECK(alive_at(match, match.duration) ==
              std::ranges::count_if(result.agents, &AgentSummary::alive));
        const std::vector<PhasePlan> plan =
            game->scenario.rules->phases(game->scenario, *match.seed);
        REQUIRE(match.phases.size() == 3);
        CHECK(match.phases[2].center == place_of(plan[2].to.center));
        CHECK(match.phases[2].announced == near(20, 0.21));
        CHECK(match.players[0].landing);
        CHECK(!match.first_fight);
    }
}

TEST_CASE("a scripted bullet gives one gun death and a winner") {
    const GamePtr game = game_from(R"({"map": {"size": [100, 100]},
        "agents": [{"name": "a", "position": [50, 10], "bot": "idle"},
                   {"name": "b", "position": [50, 90], "bot": "idle"}],
        "bullets": [{"time": 2, "position": [40, 10], "velocity": [900, 0], "damage": 500}]})");
    MatchRecord match;
    play_in_order(*game, {}, {}, [&](const MatchRecord& played) { match = played; });
    REQUIRE(match.deaths.size() == 1);
    CHECK(match.deaths[0].time == near(2, 0.06));
    CHECK(match.deaths[0].player == "a");
    CHECK(match.deaths[0].cause == "gun");
    CHECK(match.deaths[0].position == Position{50, 10});
    CHECK(!match.deaths[0].distance);
    CHECK(match.players[1].won);
    CHECK(match.counts.at("knockdowns") == 0);
}

TEST_CASE("the fastest edge moves by the centre's shift and the lost radius") {
    const GamePtr game = game_from(R"({"map": {"size": [1000, 1000]}, "agents": [{"bot": "idle"}],
        "circles": {"start": {"center": [500, 500], "radius": 400}, "delay": 10, "phases": [
            {"wait": 20, "shrink": 50, "center": [530, 540], "radius": 200, "dps": 1}]}})");
    const ZonePreview preview = preview_zones(*game, {1, 10});
    CHECK(preview.phases.at(0).ends == 80);
    CHECK(preview.phases.at(0).edge_speed.quantile(0.5) == 5);
    CHECK(preview.endings.at(530 * 128 / 1000, 540 * 128 / 1000) == 10);
}

TEST_CASE(
    "a place's share of the land leaves out a smaller place within it, and what is off the map") {
    const GamePtr game = game_from(R"({"map": {"size": [1000, 1000]}, "agents": [{"bot": "idle"}],
        "places": [{"name": "city", "center": [500, 500], "radius": 200},
                   {"name": "square", "center": [500, 500], "radius": 100},
                   {"name": "corner", "center": [0, 0], "radius": 200}]})");
    const Origin origin = origin_of(*game, "test", {});
    CHECK(*origin.places.at("city") == near(0.03 * M_PI, 0.003));
    CHECK(*origin.places.at("square") == near(0.01 * M_PI, 0.001));
    CHECK(*origin.places.at("corner") == near(0.01 * M_PI, 0.001));
}
