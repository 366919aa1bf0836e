#include "engine/control/runner.hpp"
#include "play/games.hpp"
#include "support/dish.hpp"

using namespace ringfall;
using namespace ringfall::cells;
using namespace testing;

TEST_CASE("a cell eats all the pellets in its lane at any tick rate, but not under revision 1") {
    const auto eaten = [](int tick_rate, int revision) {
        Dish dish(fmt::format(R"("tick_rate": {}, "rules_revision": {}, "pellets": {{"radius": 0.1,
            "regrow": 60, "places": [[125, 105], [175, 95], [225, 100], [275, 108], [180, 111]]}},
            "agents": [{{"position": [100, 100]}}])",
                              tick_rate, revision));
        dish.order(Move{0, at(300, 100)});
        dish.step(2 * tick_rate);
        CHECK(dish.position(0) == at(300, 100));
        return dish.world.players[0].pellets;
    };
    for (const int tick_rate : {1, 3, 4, 10, 20, 60}) CHECK(eaten(tick_rate, 2) == 4);
    CHECK(eaten(20, 1) == 4);
    CHECK(eaten(4, 1) == 0);
}

TEST_CASE("prey cannot leap through a predator in a long tick") {
    Dish dish(R"("tick_rate": 1, "agents": [{"position": [100, 100]},
                                            {"position": [200, 100], "radius": 30}])");
    dish.order(Move{0, at(300, 100)});
    dish.step(1);
    REQUIRE(dish.all<Kill>().size() == 1);
    CHECK(dish.all<Kill>()[0].position == at(170, 100));
}

TEST_CASE("the pieces of a burst within a long tick fly as far as at the default rate") {
    const auto spread = [](int tick_rate) {
        Dish dish(
            fmt::format(R"("tick_rate": {}, "viruses": {{"places": [[545, 500]], "pieces": 2}},
            "agents": [{{"position": [500, 500], "radius": 40}}])",
                        tick_rate));
        dish.order(Move{0, at(510, 500)});
        for (int tick = 0; tick < 10 * tick_rate && dish.cells(0) == 1; ++tick) dish.step(1);
        REQUIRE(dish.cells(0) > 1);
        const Vec2 start = dish.world.blobs[1].position;
        CHECK((start.x >= metres(505) && start.x <= metres(508)));  // within a part of the touch
        dish.step(tick_rate / 2);
        return real(distance(start, dish.world.blobs[1].position));
    };
    for (const int tick_rate : {2, 4, 20})
        CHECK(spread(tick_rate) == near(6 * 50 / std::sqrt(2), 0.01));
}

TEST_CASE("the shipped scenario has about as many deaths at 4 ticks a second as at 20") {
    const auto deaths = [](int tick_rate) {
        const GamePtr game = load_game("cells", std::array{fmt::format("tick_rate={}", tick_rate)});
        double sum = 0;
        for (Seed seed = 1; seed <= 4; ++seed) {
            const MatchResult result = play(game->scenario, *game->bot_config->make_bots(), seed);
            for (const AgentSummary& agent : result.agents) sum += agent.alive() ? 0 : 1;
        }
        return sum;
    };
    CHECK(deaths(4) / deaths(20) == near(1, 0.15));
}
