#include "lab/studies/realism/realism.hpp"

#include "lab/fixtures.hpp"
#include "lab/studies/realism/behaviour_meter.hpp"
#include "lab/studies/realism/realism_json.hpp"
#include "modes/royale/state/world.hpp"
#include "support/games.hpp"

using namespace ringfall;
using namespace ringfall::lab;

namespace {

Behaviour behaviour_in(const Game& game, Seed seed = 1, const Watcher& watch = {}) {
    GameControllers controllers(game);
    return measure_behaviour(game, controllers, seed, watch);
}

lab::Figure figure_named(const Behaviour& behaviour, std::string_view name) {
    const std::vector<BehaviourFigure> figures = figures_of(behaviour);
    const auto found = std::ranges::find(figures, name, &BehaviourFigure::name);
    REQUIRE(found != figures.end());
    return found->value;
}

const RealSet& real_set_named(const std::string& name) {
    return *choose_real_sets({&name, 1}).at(0);
}

}  // namespace

TEST_CASE("a straight alive curve stays straight when it is stretched") {
    const std::vector<double> line{1, 0.75, 0.5, 0.25, 0};
    CHECK(stretched(line, 1) == line);
    CHECK(stretched(line, 0.5) == std::vector<double>{1, 0.5, 0});
    const std::vector<double> longer = stretched(line, 1.6);
    REQUIRE(longer.size() == 8);
    for (int minute = 0; minute < 7; ++minute) CHECK(longer[minute] == Approx(1 - minute / 6.4));
    CHECK(longer[7] == 0);
}

TEST_CASE("the widest gap has no sign, and a curve keeps its last value") {
    const std::vector<double> brief{1, 0.5};
    const std::vector<double> lasting{1, 0.75, 0.5, 0.125, 0.125};
    for (const CurveGap gap : {widest_gap(brief, lasting), widest_gap(lasting, brief)}) {
        CHECK(gap.share == 0.375);
        CHECK(gap.minute == 3);
    }
}

TEST_CASE("the naive guess is the curve of 2018 at the pace of the set's zone table") {
    for (const char* name : {"2018-solo-8km", "2018-squad-8km"})
        CHECK(naive_curve(real_set_named(name)) == real_set_named(name).alive);
    CHECK(naive_curve(real_set_named("2022-squad-miramar")) ==
          real_set_named("2018-squad-8km").alive);
    // The tables last 1,620 and 2,180 s, so minute 10 is minute 13.457 of the squads on 8 km.
    CHECK(naive_curve(real_set_named("2018-squad-4km"))[10] ==
          Approx(0.422 + (0.396 - 0.422) * (10 * 2180.0 / 1620 - 13)));
}

TEST_CASE("every real figure is one that is measured") {
    for (const RealSet& set : real_sets()) {
        for (const auto* figures : {&set.figures, &set.rough_figures}) {
            // An unknown name would throw.
            for (const auto& entry : *figures) CHECK_FALSE(figure_named({}, entry.first));
        }
    }
}

TEST_CASE("the built-in real sets agree with their source") {
    const auto path = testing::data_path("pubg/real-sets.json");
    if (!path) return;
    const Json source = Json::parse(testing::read_all(*path));
    REQUIRE(real_sets().size() == source.size());
    const std::map<std::string, std::string> places{
        {"duration_p50", "duration.p50"},
        {"first_kill_p50", "first_kill.p50"},
        {"longest_kill_p50", "longest_kill_m_of_match.p50"},
        {"kills_0_share", "kills_per_player.0"},
        {"kills_1_share", "kills_per_player.1"},
        {"kills_2_share", "kills_per_player.2"},
        {"walked_mean", "mean_walk_m"},
        {"ridden_mean", "mean_ride_m"},
        {"rode_share", "share_who_rode"},
        {"knockdowns_p50", "knockdowns_p50"},
        {"revives_p50", "revives_p50"},
        {"headshot_share", "headshot_kill_share"},
        {"damage_mean", "damage_dealt.mean"},
        {"heals_mean", "mean_heals"},
        {"boosts_mean", "mean_boosts"}};
    for (const RealSet& set : real_sets()) {
        CAPTURE(set.name);
        const Json& real = source.at(set.name);
        const Json scenario = scenario_of(set).json;
        CHECK(scenario["circles"]["phases"] == real["circles"]["phases"]);
        CHECK(set.circles == real["circles"]);
        CHECK(scenario["team_size"] == real["team_size"]);
        CHECK(scenario["map"]["size"][0] == real["map_size"]);
        CHECK(scenario["agents"][0]["count"] == std::floor(real["players_p50"].get<double>()));
        CHECK(set.matches == real["matches"].get<int>());
        CHECK(set.alive == real["alive_every_60s"].get<std::vector<double>>());
        for (const auto& [name, place] : places) {
            CAPTURE(name);
            const Json* value = find_path(real, place);
            CHECK(set.figure(name) == (value != nullptr ? value->get<double>() : lab::Figure()));
        }
    }
}

TEST_CASE("walks, landings and the distance between mates are those of a plan on paper") {
    const GamePtr game = testing::game_from(R"({
        "time_limit": 150, "map": {"size": [400, 400]}, "team_size": 2,
        "agents": [
            {"position": [10, 10], "speed": 5,
             "bot": {"name": "waypoints", "points": [[110, 10], [110, 60]]}},
            {"position": [110, 100], "bot": "idle"},
            {"position": [310, 100], "bot": "idle"},
            {"position": [310, 140], "bot": "idle"}]})");
    const Behaviour behaviour = behaviour_in(*game);
    // A sample may cut the corner by up to 1.5 m.
    CHECK(*figure_named(behaviour, "walked_mean") == Approx(150.0 / 4).margin(1.5 / 4));
    CHECK(figure_named(behaviour, "ridden_mean") == 0);
    CHECK(figure_named(behaviour, "mate_distance_p50") == 40);
    const std::map<double, std::int64_t> landings{{200, 2}, {204, 1}, {313.2, 1}};
    CHECK(behaviour.enemy_landing.counts() == landings);
    CHECK(behaviour.alive == std::vector<std::int64_t>{4, 4, 4, 4});
    CHECK_FALSE(figure_named(behaviour, "gun_distance_p50"));
}

TEST_CASE("behaviour agrees with the report of the same matches, and with every tick's steps") {
    const GamePtr game = testing::game_from(R"({
        "extends": "base", "map": {"generate": "island", "size": [2000, 2000]}, "team_size": 2,
        "bots": {"temperaments": {"driver": {"share": 20, "drive_distance": 100}}},
        "vehicles": {"types": {"pickup": {"per_km2": 40}}},
        "agents": [{"count": 24}], "redeploy": {"until_phase": 2, "delay": 30},
        "circles": {"phases": [{"wait": 150, "shrink": 60, "ratio": 0.3, "dps": 3},
                               {"wait": 30, "shrink": 60, "radius": 0, "dps": 8}]}})");
    std::map<royale::Status, double> metres_by_status;
    std::map<AgentId, std::pair<royale::Status, Vec2>> before;
    const Watcher add_steps = [&](const Match& match, auto) {
        const royale::World& world = royale::world_of(match);
        for (const royale::Agent& agent : world.agents) {
            const Vec2 position = match.summary(agent.id).position;
            const auto [status, from] = std::exchange(before[agent.id], {agent.status, position});
            if (match.tick() > 0 && status == agent.status)
                metres_by_status[status] += in_metres(distance(from, position));
        }
    };
    Behaviour total;
    for (const Seed seed : {1, 2}) total.add(behaviour_in(*game, seed, add_steps));
    const Summary report = play_batch(*game, origin_of(*game, "test", {}), {{1, 2}}, {1}, {});
    const auto mean = [&](std::string_view name) { return *report.find(name)->mean.value(); };
    const auto median = [&](std::string_view name) {
        return report.find(name)->values.quantile(0.5);
    };
    const auto figure = [&](std::string_view name) { return *figure_named(total, name); };

    REQUIRE(total.deaths > total.players);
    CHECK(total.deaths == 2 * mean("deaths"));
    CHECK(total.heals + total.boosts == 2 * mean("heals"));
    CHECK(widest_gap(total.alive_curve(), report.alive.means()).share < 1e-9);
    CHECK(figure("duration_p50") == Approx(median("duration")));
    CHECK(figure("first_kill_p50") == Approx(median("first_kill")));
    CHECK(figure("knockdowns_p50") == median("knockdowns"));
    CHECK(figure("revives_p50") == median("revives"));
    CHECK(figure("gun_distance_p50") == Approx(median("kill_distance")).margin(0.06));
    CHECK(figure("zone_share") == Approx(mean("death_causes.zone")));
    CHECK(figure("melee_share") == Approx(mean("death_causes.melee")));

    // Samples cut corners, so they fall a little short.
    using enum royale::Status;
    const double walked = (metres_by_status[standing] + metres_by_status[knocked]) / 48;
    CHECK(figure("walked_mean") == Approx(walked * 0.96).epsilon(0.05));
    REQUIRE(metres_by_status[riding] > 0);
    CHECK(figure("ridden_mean") == Approx(metres_by_status[riding] / 48).epsilon(0.05));
}

TEST_CASE("a shot counts once however many pellets hit, and damage stops at the last health") {
    const GamePtr game = testing::game_from(R"({
        "extends": "base", "map": {"size": [60, 60]}, "time_limit": 60,
        "flight": null, "loot": null, "vehicles": null, "airdrops": null, "melee": null,
        "weapons": {"s686": {"damage": 900, "spread": 0.1}},
        "agents": [{"position": [28, 30], "loadout": {"s686": 1, "12-gauge": 20}},
                   {"position": [32, 30], "bot": "idle"}]})");
    int hits = 0;
    const Behaviour behaviour = behaviour_in(*game, 1, [&](const Match& match, auto) {
        for (const Event& event : match.events())
            hits += event.kind == royale::Events::kind<royale::Hit> ? 1 : 0;
    });
    REQUIRE(hits > 1);
    CHECK(behaviour.shots.hit == 1);
    CHECK(figure_named(behaviour, "damage_mean") == 50);
    CHECK(figure_named(behaviour, "early_unarmed_share") == 1);
    CHECK(figure_named(behaviour, "kills_0_share") == 0.5);
    CHECK(figure_named(behaviour, "kills_1_share") == 0.5);
}

TEST_CASE("sets share their islands, and the result does not depend on the jobs") {
    const RealismPlan plan{
        .seeds = {1, 2},
        .islands = {5, 6},
        .only = {"2018-squad-4km", "2018-solo-8km"},
        .overrides = {"map.size=[600,600]", "agents.0.count=8", "time_limit=150"}};
    LevelCache levels;
    Realism alone = prepare_realism(plan);
    play_realism(alone, levels, {1});
    const LevelCache first = levels;
    Realism shared = prepare_realism(plan);
    play_realism(shared, levels, {3});
    CHECK(first.size() == 2);
    CHECK((levels == first));
    CHECK(alone.sets.at(1).simulated.matches == 4);
    CHECK(realism_json(alone) == realism_json(shared));
}
