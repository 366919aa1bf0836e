#include <numbers>

#include "engine/control/runner.hpp"
#include "modes/cells/bots/greedy.hpp"
#include "modes/cells/bots/pounce.hpp"
#include "modes/cells/perception/senses.hpp"
#include "support/dish.hpp"

using namespace ringfall;
using namespace ringfall::cells;
using namespace testing;

namespace {

Observation seen_by(const Dish& dish, AgentId agent) {
    Observation seen;
    look_at_self(dish.match(), agent, seen);
    look_at_mates(dish.match(), seen);
    look_at_enemies(dish.match(), seen);
    look_at_pellets(dish.match(), seen);
    look_at_viruses(dish.match(), seen);
    return seen;
}

// The formula in floating point, and the sum of its terms' sizes.
std::pair<double, double> exact_score(const Observation& seen, int direction) {
    const double radius = real(seen.largest.radius);
    const double angle = direction * std::numbers::pi / 6;
    const double x = real(seen.largest.position.x) + 5 * radius * std::cos(angle);
    const double y = real(seen.largest.position.y) + 5 * radius * std::sin(angle);
    double score = std::min(x, y) < 0 || std::max(x, y) > 1000 ? -2000 : 0;
    double size = 0;
    const auto add = [&](double weight, Vec2 point) {
        const double term = weight / (std::hypot(real(point.x) - x, real(point.y) - y) + 1);
        score += term;
        size += std::abs(term);
    };
    for (const Vec2 pellet : seen.pellets) add(50, pellet);
    for (const Sighting& enemy : seen.enemies) {
        if (radius > 1.25 * real(enemy.radius)) add(500, enemy.position);
        if (real(enemy.radius) > 1.25 * radius) add(-1000, enemy.position);
    }
    return {score, size};
}

int wins_in_twenty(std::string_view bot, std::string_view rival) {
    const GamePtr game = game_from(fmt::format(
        R"({{"mode": "cells", "map": {{"size": [1200, 1200]}}, "time_limit": 45,
             "largest_wins": true, "pellets": {{"count": 300}}, "viruses": {{"count": 2}},
             "agents": [{{"count": 4, "bot": "{}"}}, {{"count": 4, "bot": "{}"}}]}})",
        bot, rival));
    const std::unique_ptr<Bots> bots = game->bot_config->make_bots();
    int wins = 0;
    for (Seed seed = 1; seed <= 20; ++seed) {
        const TeamId winner = play(game->scenario, *bots, seed).winner;
        wins += winner >= 0 && winner < 4 ? 1 : 0;
    }
    return wins;
}

}  // namespace

TEST_CASE("greedy's scores are those of its formula") {
    const Dish dish(R"("pellets": {"count": 400}, "agents": [{"count": 20, "radius": 8},
        {"count": 20, "radius": 9.5}, {"count": 10, "radius": 25}, {"count": 2, "radius": 70}])");
    for (AgentId agent = 0; agent < 52; ++agent) {
        const Observation seen = seen_by(dish, agent);
        const Scores scores = greedy_scores(seen, {}, dish.match().scenario());
        for (int direction = 0; direction < directions; ++direction) {
            const auto [score, size] = exact_score(seen, direction);
            REQUIRE(static_cast<double>(scores[direction]) / one_point == near(score, size / 200));
        }
    }
}

TEST_CASE("greedy goes all the way to its food, and runs from a predator") {
    Dish fed(R"("pellets": {"places": [[500, 550]]}, "agents": [{"position": [500, 500]}])");
    fed.let_bots_play(5);
    CHECK(fed.world.players[0].pellets == 1);

    Dish chased(R"("agents": [{"position": [500, 500]},
                              {"position": [600, 500], "radius": 50, "bot": "idle"}])");
    chased.let_bots_play(5);
    CHECK(chased.position(0) == at(450, 500));
}

TEST_CASE("the hunter splits to kill, unless a half would be eaten") {
    const auto outcome = [](std::string_view skills, std::string_view third) {
        Dish dish(fmt::format(R"("agents": [
            {{"position": [300, 500], "radius": 60, "bot": {{"name": "hunter"{}}}}},
            {{"position": [500, 500], "radius": 25, "bot": "idle"}}{}])",
                              skills, third));
        dish.let_bots_play(10);
        return std::pair<int, int>(dish.all<Halved>().size(), dish.all<Kill>().size());
    };
    CHECK(outcome("", "") == std::pair(1, 1));
    CHECK(outcome(R"(, "splits": false)", "") == std::pair(0, 0));
    CHECK(outcome("", R"(, {"position": [580, 560], "radius": 60, "bot": "idle"})") ==
          std::pair(0, 0));
}

TEST_CASE("the hunter goes round a virus while an enemy could eat its pieces, and else eats it") {
    const auto bursts = [](std::string_view minds, int enemy_radius) {
        Dish dish(fmt::format(R"("viruses": {{"places": [[400, 500]]}}, "agents": [
            {{"position": [300, 500], "radius": 50,
              "bot": {{"name": "hunter", "splits": false, "minds_viruses": {}}}}},
            {{"position": [520, 500], "radius": {}, "bot": "idle"}}])",
                              minds, enemy_radius));
        dish.let_bots_play(40);
        return dish.all<Burst>().size();
    };
    CHECK(bursts("false", 35) == 1);
    CHECK(bursts("true", 35) == 0);
    CHECK(bursts("true", 10) == 1);
}

TEST_CASE("two hunters on one side of their prey fan out, and on opposite sides close in") {
    const auto goal = [](int mates_x, Skills skills) {
        const Dish dish(
            fmt::format(R"("agents": [{{"team": "a", "position": [400, 500], "radius": 40}},
            {{"team": "a", "position": [{}, 600], "radius": 40}}, {{"position": [500, 500]}}])",
                        mates_x));
        const Observation seen = seen_by(dish, 0);
        return place_to_meet({seen, skills, dish.match().scenario()}, seen.enemies.at(0));
    };
    CHECK(goal(400, {}) == at(500, 400));
    CHECK(goal(600, {}) == at(500, 500));
    CHECK(goal(400, {.flanks = false}) == at(500, 500));
}

TEST_CASE("in cells, idle stays, random roams, and waypoints visits its points") {
    Dish dish(R"("agents": [{"position": [10, 10], "bot": "idle"},
        {"position": [500, 500], "bot": "random"},
        {"position": [100, 100], "bot": {"name": "waypoints", "points": [[200, 100], [200, -50]]}}])");
    dish.let_bots_play(10);
    CHECK(dish.position(2) == at(200, 100));
    dish.let_bots_play(30);
    CHECK(dish.position(0) == at(10, 10));
    CHECK(dish.position(1) != at(500, 500));
    CHECK(dish.position(2) == at(200, 0));
}

TEST_CASE("in a crowd of prey, a bot still heeds a giant whose edge is near") {
    const std::string bot = GENERATE("greedy", "hunter");
    Dish dish(fmt::format(R"("agents": [{{"position": [500, 500], "bot": "{}"}},
        {{"position": [820, 500], "radius": 300, "bot": "idle"}},
        {{"count": 200, "position": [500, 440], "radius": 1, "bot": "idle"}}])",
                          bot));
    Observation seen;
    look_at_self(dish.match(), 0, seen);
    look_at_enemies(dish.match(), seen, {.most = 3});
    REQUIRE(seen.enemies.size() == 3);
    CHECK(seen.enemies[0].owner == 1);
    dish.let_bots_play(20);
    CHECK(dish.world.alive(0));
}

TEST_CASE("hunter beats greedy, and greedy beats random") {
    CHECK(wins_in_twenty("hunter", "greedy") >= 15);
    CHECK(wins_in_twenty("greedy", "random") >= 15);
}
