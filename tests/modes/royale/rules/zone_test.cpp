#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

std::vector<PhasePlan> phases_of(const GamePtr& game, Seed seed) {
    return game->scenario.rules->phases(game->scenario, seed);
}

}  // namespace

TEST_CASE("drawn circles nest, and move by the median of a uniform disc") {
    const GamePtr game = game_from(R"({"map": {"size": [1000, 1000]}, "agents": [{}],
        "circles": {"start": {"radius": 400}, "phases": [{"ratio": 0.5}, {"ratio": 0.5, "spread": 0.1}]}})");
    int within_median = 0;
    for (Seed seed = 0; seed < 2000; ++seed) {
        const auto phases = phases_of(game, seed);
        REQUIRE(within(phases[0].to.center, at(500, 500), metres(200)));
        REQUIRE(within(phases[1].to.center, phases[0].to.center, metres(20)));
        within_median +=
            within(phases[0].to.center, at(500, 500), fixed(200 / std::sqrt(2))) ? 1 : 0;
    }
    CHECK(within_median == near(1000, 70));
}

TEST_CASE("a moving zone may leave the old circle") {
    const GamePtr game = game_from(R"({"map": {"size": [1000, 1000]}, "agents": [{}],
        "circles": {"start": {"radius": 100}, "phases": [{"ratio": 0.9, "moving": true}]}})");
    int outside = 0;
    for (Seed seed = 0; seed < 200; ++seed)
        outside += within(phases_of(game, seed)[0].to.center, at(500, 500), metres(10)) ? 0 : 1;
    CHECK(outside > 190);
}

TEST_CASE("centres avoid sea, islets and excluded areas, and follow weights") {
    const GamePtr game = game_from(R"({"agents": [{}],
        "map": {"rows": ["......~.", "......~.", "......~.", "......~."], "cell_size": 100},
        "circles": {"start": {"radius": 2000}, "phases": [{"radius": 10, "spread": 0.25}],
            "areas": [{"center": [100, 200], "radius": 100},
                      {"center": [300, 200], "radius": 100, "weight": 3}]}})");
    int weighted = 0;
    int plain = 0;
    for (Seed seed = 0; seed < 3000; ++seed) {
        const Vec2 center = phases_of(game, seed)[0].to.center;
        REQUIRE(center.x < metres(600));
        REQUIRE_FALSE(within(center, at(100, 200), metres(100)));
        weighted += within(center, at(300, 200), metres(100)) ? 1 : 0;
        plain += within(center, at(500, 200), metres(100)) ? 1 : 0;
    }
    CHECK(static_cast<double>(weighted) / plain == near(3, 0.5));
}

TEST_CASE("a centre finds a speck of land in a sea") {
    std::string rows;
    for (int row = 0; row < 200; ++row)
        rows += fmt::format("\"{}{}\",", std::string(199, '~'), row == 7 ? '.' : '~');
    const GamePtr game = game_from(R"({"agents": [{}], "map": {"rows": [)" + rows +
                                   R"(]}, "circles": {"phases": [{"ratio": 0.9}]}})");
    CHECK(game->scenario.map->cell_at(phases_of(game, 1)[0].to.center) == Cell{199, 7});
}

TEST_CASE("a first phase without a size covers 75% of the map, near the land's centroid") {
    const GamePtr game = game_from(
        R"({"map": {"size": [1000, 1000]}, "agents": [{}], "circles": {"phases": [{}]}})");
    const Circle first = phases_of(game, 3)[0].to;
    CHECK(3.14159265 * real(first.radius) * real(first.radius) == near(750'000, 5));
    CHECK(within(first.center, at(500, 500), metres(40)));
}

TEST_CASE("density_bias halves the mean distance to a crowd when it is one half") {
    const auto mean_distance = [](double bias) {
        const GamePtr game = game_from(fmt::format(
            R"({{"map": {{"size": [1000, 1000]}}, "agents": [{{"count": 3, "position": [700, 500]}}],
            "circles": {{"start": {{"radius": 400}}, "phases": [{{"radius": 100, "density_bias": {}}}]}}}})",
            bias));
        double sum = 0;
        for (Seed seed = 0; seed < 400; ++seed)
            sum += real(distance(Trial(game, seed).world().zone->to.center, at(700, 500)));
        return sum / 400;
    };
    CHECK(mean_distance(0.5) / mean_distance(0) == near(0.5, 0.05));
}

TEST_CASE("the first phase hurts during the delay, the last after its end, and the margin counts") {
    Trial trial(R"({"agents": [{"position": [148, 100]}, {"position": [100, 100]}],
        "circles": {"start": {"radius": 50}, "delay": 10, "edge_margin": 2, "phases": [
            {"wait": 5, "shrink": 0, "ratio": 1, "dps": 1}, {"wait": 0, "shrink": 5, "ratio": 1, "dps": 2}]}})");
    trial.wait(30);
    CHECK(trial.health(0) == 100 - 15 * 1 - 15 * 2);
    CHECK(trial.times_of<PhaseAnnounced>() == std::vector<double>{10, 15});
}

TEST_CASE("the ramp starts again after a break inside") {
    Trial trial(R"({"agents": [{"position": [150, 100], "speed": 20}],
        "circles": {"start": {"radius": 50}, "phases": [{"wait": 600, "ratio": 1, "dps": 0, "dps_ramp": 2}]}})");
    trial.wait(3);
    trial.order(Move{0, at(149, 100)});
    trial.step();
    trial.order(Move{0, at(150, 100)});
    trial.wait(3);
    CHECK(trial.health(0) == 100 - 2 * 3 * 3);
}

TEST_CASE("a match has the circles of its preview, whatever the weapons and bots do") {
    const std::string scenario =
        R"({"extends": "base", "map": {"size": [600, 600]}, "agents": [{"count": 12}], "time_limit": 100,
        "circles": {"phases": [{"wait": 40, "shrink": 20, "ratio": 0.7}, {"wait": 10, "ratio": 0.5}]})";
    const auto preview = phases_of(game_from(scenario + "}"), 5);
    Trial trial(scenario + R"(, "weapons": {"akm": {"damage": 5}}})", 5);
    trial.let_bots_play();
    REQUIRE(trial.all<PhaseAnnounced>().size() == 2);
    CHECK(trial.all<PhaseAnnounced>()[1].center == preview[1].to.center);
}

TEST_CASE("inside_map keeps every drawn circle within the map, and nested") {
    const auto overhangs = [](bool inside_map, std::string_view map) {
        const GamePtr game =
            game_from(fmt::format(R"({{"map": {}, "agents": [{{}}], "circles": {{"inside_map": {},
            "phases": [{{"radius": 90}}, {{"radius": 60}}, {{"radius": 50, "moving": true}}, {{"radius": 5}}]}}}})",
                                  map, inside_map));
        const Scenario& scenario = game->scenario;
        int count = 0;
        for (Seed seed = 1; seed <= 200; ++seed) {
            for (const PhasePlan& phase : phases_of(game, seed)) {
                const auto [center, radius] = phase.to;
                REQUIRE(scenario.map->on_mainland(center));
                if (radius != metres(50)) REQUIRE(contains(phase.from, center, radius));
                const Vec2 reach{radius, radius};
                if (!scenario.map->contains(center - reach) ||
                    !scenario.map->contains(center + reach))
                    ++count;
            }
        }
        return count;
    };
    const std::string_view map =
        GENERATE(R"({"size": [600, 180]})",
                 R"({"cell_size": 50, "rows": [".....", ".~~~.", ".~~..", ".~~~.", "....."]})");
    CHECK(overhangs(true, map) == 0);
    CHECK(overhangs(false, map) > 100);
}

TEST_CASE("inside_map centres a circle along a side that is too short for it") {
    const GamePtr game = game_from(R"({"map": {"size": [600, 100]}, "agents": [{}],
        "circles": {"inside_map": true, "phases": [{"radius": 200}]}})");
    double sum = 0;
    for (Seed seed = 1; seed <= 400; ++seed) {
        const Vec2 center = phases_of(game, seed)[0].to.center;
        REQUIRE(center.y == metres(50));
        REQUIRE(real(center.x) == near(300, 100));
        sum += std::abs(real(center.x) - 300);
    }
    CHECK(sum / 400 == near(50, 5));  // as for a uniform draw
}
