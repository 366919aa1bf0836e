#include "engine/motion/slide.hpp"
#include "grounds.hpp"
#include "map/floor_plan.hpp"
#include "nav/exact.hpp"
#include "nav/fast.hpp"
#include "nav/router.hpp"
#include "support/catch.hpp"

using namespace ringfall;
using namespace testing;

namespace {

// Houses of every shape, which touch rocks, water and each other.
Map random_town(Random& random, Length cell_size) {
    MapLayers layers = random_map(random, 45, 40, cell_size).layers();
    for (Terrain& terrain : layers.terrain) {
        if (terrain == Terrain::grass || terrain == Terrain::forest) terrain = Terrain::building;
    }
    add_walls(layers);
    return Map(std::move(layers));
}

// Whether a body that moves as the rules say gets there by the router's waypoints.
bool walks_to(const Level& level, Vec2 at, Vec2 goal, Length radius) {
    Router router(nav_data_of(level, radius));
    Route route;
    if (!router.plan(at, goal, route)) return false;
    for (int legs = 0; legs < 400; ++legs) {
        const std::optional<Vec2> waypoint = router.next_waypoint(route, at, radius);
        if (!waypoint) return within(at, goal, 2 * radius + level.map().cell_size());
        for (Vec2 before{-1, -1}; at != *waypoint && !within(at, before, one / 1000);) {
            before = at;
            const Vec2 way = *waypoint - at;
            at = slide(level.map(), at, within({}, way, one / 4) ? way : with_length(way, one / 4),
                       radius);
        }
    }
    return false;
}

}  // namespace

TEST_CASE("walls cut no ground off, and both searches go round them") {
    Random random{5};
    for (int trial = 0; trial < 25; ++trial) {
        const Map map = random_town(random, std::array{one / 2, one, 4 * one}[trial % 3]);
        const NavData nav_data(map);
        const Cell from = any_mainland_cell(map, random);
        const std::vector<double> least = dijkstra(map, from);
        CAPTURE(trial);
        REQUIRE(std::ranges::count_if(least, [](double cost) { return cost >= 0; }) ==
                map.regions().mainland_cells());
        ExactSearch exact(map);
        FastSearch fast(nav_data);
        for (int query = 0; query < 20; ++query) {
            const Cell to = any_mainland_cell(map, random);
            Path path;
            REQUIRE(exact.find(from, to, path));
            REQUIRE(checked_cost(map, path, from, to).value_or(-1) ==
                    near(least[map.index_of(to)], 0.001));
            REQUIRE(fast.find(from, to, path));
            REQUIRE(checked_cost(map, path, from, to).has_value());
        }
    }
}

TEST_CASE("a body gets through the doors to every room") {
    Random random{6};
    for (int trial = 0; trial < 24; ++trial) {
        const Level level(random_town(random, metres(std::array{1, 2, 4, 10}[trial % 4])).layers());
        const Map& map = level.map();
        for (int walk = 0; walk < 10; ++walk) {
            const Vec2 from = map.center_of(any_mainland_cell(map, random));
            const Vec2 to = map.center_of(any_mainland_cell(map, random));
            CAPTURE(trial, walk);
            REQUIRE(walks_to(level, from, to, centimetres(40)));
        }
    }
}

TEST_CASE("a route takes the first gap that is as wide as the body") {
    // Gaps of one, two and four cells of half a metre.
    std::vector<std::string> rows(40, "..........#..........");
    for (const int row : {3, 12, 13, 30, 31, 32, 33}) rows[row][10] = '.';
    const Level level(drawn_layers(rows, one / 2));
    const Vec2 from{metres(2), centimetres(175)};
    const Vec2 to{metres(8), centimetres(175)};
    const auto [radius, gap] = GENERATE(table<int, double>({{20, 1.75}, {40, 6.5}, {90, 16}}));
    CHECK(walks_to(level, from, to, centimetres(radius)));
    const double way = *Router(nav_data_of(level, centimetres(radius))).travel_cost(from, to);
    CHECK(way / one == Approx(2 * std::hypot(3, gap - 1.75)).epsilon(0.12));
    CHECK_FALSE(walks_to(level, from, to, centimetres(110)));
}

TEST_CASE("a body that is wider than a door goes round a house") {
    MapLayers layers =
        drawn_layers(std::vector<std::string>{"..b..", "..b..", "..b..", "..b..", "..b..", "..b..",
                                              "..b..", "..b..", "....."},
                     metres(4));
    add_walls(layers);
    const Level level(std::move(layers));
    CHECK(walks_to(level, {metres(2), metres(2)}, {metres(18), metres(2)}, metres(1)));
    CHECK_FALSE(walks_to(level, {metres(2), metres(2)}, {metres(10), metres(2)}, metres(1)));
}
