#include "support/dish.hpp"

using namespace ringfall;
using namespace ringfall::cells;
using namespace testing;

TEST_CASE("a cell covers max(1, 20 / (radius / 10 + 1)) in a 20th of a second, at any tick rate") {
    const int radius = GENERATE(5, 10, 45, 190, 400);
    const int rate = GENERATE(20, 7, 64);
    Dish dish(fmt::format(R"("tick_rate": {}, "agents": [{{"position": [0, 0], "radius": {}}}])",
                          rate, radius));
    dish.order(Steer{0, quarter_turn});
    dish.step(rate);
    CHECK(dish.position(0).x == 0);
    CHECK(real(dish.position(0).y) == near(20 * std::max(1.0, 20 / (radius / 10.0 + 1)), 1e-4));
}

TEST_CASE("a cell stops at its target, when told to, and at the map's edge") {
    Dish dish(R"("agents": [{"position": [100, 100]}])");
    dish.order(Move{0, at(133, 144)});
    dish.step(10);
    CHECK(dish.position(0) == at(133, 144));
    dish.order(Steer{0, half_turn});
    dish.step(2);
    dish.order(Halt{0});
    dish.step(5);
    CHECK(dish.position(0) == at(113, 144));
    dish.order(Steer{0, half_turn});
    dish.step(50);
    CHECK(dish.position(0) == at(0, 144));
}

TEST_CASE("a split throws half the mass six of its radii, and the halves merge after 10 s") {
    Dish dish(R"("agents": [{"position": [100, 500], "radius": 40}])");
    dish.order(Split{0, 0});
    dish.order(Split{0, 0});  // once a tick
    dish.step(10);
    REQUIRE(dish.cells(0) == 2);
    const double half = 40 / std::sqrt(2);
    CHECK(real(dish.world.blobs[0].radius) == near(half, 1e-4));
    CHECK(real(dish.world.blobs[1].position.x) == near(100 + 6 * half, 0.01));
    CHECK(dish.radius(0) == 40);

    dish.order(Move{0, at(500, 500)});
    dish.step(190);
    REQUIRE(dish.cells(0) == 2);
    CHECK(real(distance(dish.world.blobs[0].position, dish.world.blobs[1].position)) > half);
    dish.order(Steer{0, 0});
    dish.step(20);
    CHECK(dish.cells(0) == 1);
    CHECK(dish.world.blobs[0].radius == metres(40));
}

TEST_CASE("splitting stops at the least radius and at the most cells, and can be forbidden") {
    const auto cells_after_splits = [](int radius, const std::string& splitting) {
        Dish dish(
            fmt::format(R"("splitting": {}, "agents": [{{"radius": {}}}])", splitting, radius));
        for (int i = 0; i < 8; ++i) {
            dish.order(Split{0, 1000 * i});
            dish.step(1);
        }
        return dish.cells(0);
    };
    CHECK(cells_after_splits(19, "{}") == 1);
    CHECK(cells_after_splits(40, "{}") == 8);  // 40, 28.3, 20, 14.1
    CHECK(cells_after_splits(200, "{}") == 16);
    CHECK(cells_after_splits(200, R"({"max_cells": 5})") == 5);
    CHECK(cells_after_splits(200, R"({"allowed": false})") == 1);
}

TEST_CASE("an agent lives until its last cell is eaten") {
    Dish dish(R"("agents": [{"position": [100, 500], "radius": 40},
                            {"position": [300, 500], "radius": 50}])");
    dish.order(Split{0, 0});
    dish.step(10);
    CHECK(dish.all<Eaten>().size() == 1);
    CHECK(dish.world.alive(0));
    dish.order(Move{1, at(100, 500)});
    dish.step(100);
    CHECK(dish.all<Kill>().size() == 1);
    CHECK(dish.radius(1) == near(std::hypot(40, 50), 1e-4));
}

TEST_CASE("a virus bursts a cell that can eat it into equal pieces, and lets a smaller one by") {
    Dish dish(R"("viruses": {"places": [[200, 500], [800, 500]]}, "agents": [
        {"position": [200, 500], "radius": 40}, {"position": [800, 500], "radius": 37.5}])");
    dish.step(11);
    CHECK(dish.radius(0) == 50);
    REQUIRE(dish.cells(0) == 8);
    for (const BlobIndex i : dish.world.cells_of(0).subspan(1)) {
        const Blob& piece = dish.world.blobs[i];
        CHECK(real(piece.radius) == near(50 / std::sqrt(8), 1e-4));
        CHECK(real(distance(piece.position, at(200, 500))) == near(6 * 50 / std::sqrt(8), 0.01));
    }
    CHECK(dish.cells(1) == 1);
    CHECK(dish.radius(1) == 37.5);
}

TEST_CASE("an agent with the most cells eats a virus unharmed") {
    Dish dish(R"("splitting": {"max_cells": 1}, "viruses": {"places": [[200, 500]]},
                 "agents": [{"position": [200, 500], "radius": 40}])");
    dish.step(1);
    CHECK(dish.world.blobs[0].radius == metres(50));
    CHECK(dish.all<Burst>().empty());
}
