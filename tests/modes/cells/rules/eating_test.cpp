#include "engine/control/runner.hpp"
#include "play/games.hpp"
#include "support/dish.hpp"
#include "support/files.hpp"

using namespace ringfall;
using namespace ringfall::cells;
using namespace testing;

TEST_CASE("areas add, a cell eaten in a tick does not eat in it, and 1.25 times is not enough") {
    const GamePtr game = load_game(source_path("tests/cases/cells-chain.json").string());
    const MatchResult result = play(game->scenario, *game->bot_config->make_bots(), 1);
    CHECK(result.outcome == Outcome::timeout);
    CHECK(result.agents[0].death_cause == Cause::eaten);
    CHECK(result.agents[1].radius == metres(50));
    CHECK(result.agents[1].kills == 1);
    for (const AgentId id : {2, 3, 4}) CHECK(result.agents[id].alive());
}

TEST_CASE("a cell eats what is small enough and has its centre inside it") {
    const auto eats = [](double radius, double gap) {
        Dish dish(fmt::format(R"("agents": [{{"position": [100, 100], "radius": {}}},
                                            {{"position": [{}, 100], "radius": 20}}])",
                              radius, 100 + gap));
        dish.step(1);
        return !dish.world.alive(1);
    };
    CHECK(eats(25.0001, 25));
    CHECK(!eats(25, 0));
    CHECK(eats(40, 39.999));
    CHECK(!eats(40, 40.001));
}

TEST_CASE("the larger of two eaters gets the meal, and equals share such meals evenly") {
    int first_ate = 0;
    for (Seed seed = 0; seed < 200; ++seed) {
        Dish dish(R"("pellets": {"places": [[115, 100], [515, 100]]}, "agents": [
            {"position": [100, 100], "radius": 20}, {"position": [130, 100], "radius": 20},
            {"position": [500, 100], "radius": 20}, {"position": [530, 100], "radius": 21}])",
                  seed);
        dish.step(1);
        REQUIRE(dish.world.players[0].pellets + dish.world.players[1].pellets == 1);
        REQUIRE(dish.world.players[3].pellets == 1);
        first_ate += dish.world.players[0].pellets;
    }
    CHECK(first_ate == near(100, 21));  // three deviations
}

TEST_CASE("a pellet adds its area, and grows again elsewhere after its time") {
    Dish dish(R"("pellets": {"places": [[101, 100]], "regrow": 2}, "agents": [
        {"position": [100, 100], "radius": 4}])");
    dish.step(40);
    CHECK(dish.radius(0) == 5);
    CHECK(dish.world.pellets.rows[0].eaten_tick == 1);
    dish.step(1);
    CHECK(dish.world.pellets.rows[0].eaten_tick == none);
    CHECK(dish.world.pellets.rows[0].position != at(101, 100));
}

TEST_CASE("a cell no more than 1.25 times a pellet cannot eat it") {
    Dish dish(R"("pellets": {"places": [[100, 100]]},
                 "agents": [{"position": [100, 100], "radius": 3.75}])");
    dish.step(1);
    CHECK(dish.radius(0) == 3.75);
}

TEST_CASE("a cell that bursts may be eaten in the same tick by one that was smaller") {
    Dish dish(R"("viruses": {"places": [[60, 100]]}, "agents": [
        {"position": [100, 100], "radius": 50}, {"position": [130, 100], "radius": 45}])");
    dish.step(1);
    REQUIRE(dish.all<Eaten>().size() == 1);
    CHECK(dish.cells(0) == 7);
}

TEST_CASE("mates do not eat each other, and the last team wins") {
    Dish dish(R"("agents": [{"team": "a", "position": [100, 100], "radius": 40},
                            {"team": "a", "position": [100, 100]}, {"position": [300, 100]}])");
    dish.order(Move{2, at(100, 100)});
    dish.step(100);
    CHECK(dish.world.alive(1));
    CHECK(dish.match().tick() == 16);  // 160 m at 10 a tick
    CHECK(dish.match().progress().winner == 0);
}

TEST_CASE("at the time limit the team with the most mass wins, unless two are equal") {
    const auto winner = [](int radius) {
        Dish dish(fmt::format(R"("time_limit": 1, "largest_wins": true, "agents": [
            {{"position": [100, 100], "radius": {}}}, {{"team": "b", "radius": 30}},
            {{"team": "b", "radius": 40}}])",
                              radius));
        dish.step(20);
        return dish.match().progress().winner;
    };
    CHECK(winner(51) == 0);
    CHECK(winner(50) == none);
    CHECK(winner(49) == 1);
}
