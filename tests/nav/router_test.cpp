#include "nav/router.hpp"

#include <cmath>

#include "grounds.hpp"
#include "map/island/island.hpp"
#include "nav/exact.hpp"
#include "support/property.hpp"

using namespace ringfall;
using namespace testing;

namespace {

constexpr Length body = centimetres(40);

Vec2 any_point_in(const Map& map, Cell cell, Random& random) {
    const Length x = random.below(map.cell_size());
    const Length y = random.below(map.cell_size());
    return map.corner_of(cell) + Vec2{x, y};
}

// The distance to the nearest impassable cell, as far as `limit`.
double clearance(const Map& map, Vec2 point, Length limit) {
    const Cell low = map.cell_at(point - Vec2{limit, limit});
    const Cell high = map.cell_at(point + Vec2{limit, limit});
    double nearest = limit;
    for (int row = low.row; row <= high.row; ++row) {
        for (int column = low.column; column <= high.column; ++column) {
            if (map.walkable({column, row})) continue;
            const Vec2 away = point - map.center_of({column, row});
            const double half = map.cell_size() / 2.0;
            nearest = std::min(nearest, std::hypot(std::max(std::abs(away.x) - half, 0.0),
                                                   std::max(std::abs(away.y) - half, 0.0)));
        }
    }
    return nearest;
}

// A disc that takes short steps, and slides along whatever it runs into.
struct Walker {
    const Map& map;
    Vec2 at;
    Length radius = body;
    double cost = 0;  // in metres of plain ground
    int legs = 0;

    void step_toward(Vec2 target) {
        const Length stride = map.cell_size() / 3;
        const Vec2 step =
            within(at, target, stride) ? target - at : with_length(target - at, stride);
        const double room = clearance(map, at, radius - centimetres(1));
        for (const Vec2 move : {step, Vec2{step.x, 0}, Vec2{0, step.y}}) {
            if (move == Vec2{} || clearance(map, at + move, radius) < std::max(room, 1.0)) continue;
            at = map.clamp(at + move);
            cost += static_cast<double>(length(move)) / one * map.cost(map.cell_at(at)) / 10;
            return;
        }
    }

    // Asks for a waypoint only on reaching the last, or else at every step. True once it is done.
    bool follow(Router& router, Route& route, bool asks_every_step, int steps = 20'000) {
        std::optional<Vec2> waypoint = at;
        for (; steps > 0; --steps) {
            if (asks_every_step || at == waypoint) {
                const std::optional<Vec2> next = router.next_waypoint(route, at, radius);
                if (!next) return true;
                legs += next != waypoint ? 1 : 0;
                waypoint = next;
            }
            step_toward(*waypoint);
        }
        return false;
    }
};

}  // namespace

TEST_CASE("clear_walk agrees with sampling the clearance along the line") {
    check_property([] {
        Random random{any_in<Seed>(0, 1 << 30)};
        const Map map = random_map(random, 14, 14, centimetres(any_in(30, 400)));
        const NavData nav_data(map);
        const Router router(nav_data);
        for (int i = 0; i < 20; ++i) {
            const Length radius = random.between(map.cell_size() / 8, map.cell_size());
            const Vec2 from = any_point_in(map, any_cell(map, random), random);
            const Vec2 to = map.clamp(random.point_in({from, 6 * map.cell_size()}));
            if (clearance(map, from, radius) < radius) continue;
            constexpr int samples = 100;
            const Length doubt = distance(from, to) / samples + centimetres(1);
            double least = radius + doubt;
            for (int at = 0; at <= samples; ++at) {
                const Vec2 point = from + scale(to - from, at, samples);
                least = std::min(least, clearance(map, point, radius + doubt));
            }
            if (least < radius - 20) RC_ASSERT(!router.clear_walk(from, to, radius));
            if (least >= radius + doubt) RC_ASSERT(router.clear_walk(from, to, radius));
        }
    });
}

TEST_CASE("a disc against a wall may walk along it or away, but not into it") {
    const Map map = drawn_map({"######", "......", "...#..", "....#."}, metres(1));
    const NavData nav_data(map);
    const Router router(nav_data);
    const Vec2 resting{metres(1), metres(1) + body};
    CHECK(router.clear_walk(resting, resting + Vec2{metres(4), 0}, body));
    CHECK_FALSE(router.clear_walk(resting, resting + Vec2{metres(4), -centimetres(1)}, body));
    const Vec2 pressed{centimetres(150), centimetres(110)};
    CHECK(router.clear_walk(pressed, pressed + Vec2{0, metres(2)}, body));
    // Not even a point passes between two corners.
    CHECK_FALSE(router.clear_walk(map.center_of({3, 3}), map.center_of({4, 2}), 0));
}

TEST_CASE("an unreachable goal has no cost, no plan and no waypoint") {
    const Map map = drawn_map({"..~..", "..~.."}, metres(4));
    const NavData nav_data(map);
    Router router(nav_data);
    const Vec2 from = map.center_of({0, 0});
    const std::array targets{map.center_of({1, 0}), map.center_of({2, 0}), map.center_of({4, 1})};
    CHECK(router.travel_cost(from, targets[0]) == metres(4));
    CHECK_FALSE(router.travel_cost(from, targets[1]));
    CHECK_FALSE(router.travel_cost(from, targets[2]));
    Route route;
    REQUIRE(router.plan(from, targets[0], route));
    CHECK_FALSE(router.plan(from, targets[2], route));
    CHECK_FALSE(router.next_waypoint(route, from, body));
}

TEST_CASE("a cost beyond the range of a Length saturates") {
    const Map map = winding_map(1000, 501);
    const NavData nav_data(map);
    CHECK(Router(nav_data).travel_cost({}, map.size()) == std::numeric_limits<Length>::max());
}

TEST_CASE("a walker always arrives, even if it is thrown off its route") {
    check_property([] {
        Random random{any_in<Seed>(0, 1 << 30)};
        const int columns = any_in(1, 90);
        const Map map = random_map(random, columns, any_in(1, 90), metres(any_in(1, 4)));
        const NavData nav_data(map);
        Router router(nav_data);
        Route route;
        for (int trip = 0; trip < 4; ++trip) {
            Walker walker{map, any_point_in(map, any_mainland_cell(map, random), random)};
            const Vec2 goal = any_point_in(map, any_mainland_cell(map, random), random);
            RC_ASSERT(router.plan(walker.at, goal, route));
            if (trip >= 2) {
                walker.follow(router, route, true, 20);
                const Vec2 aside = random.point_in({walker.at, 6 * map.cell_size()});
                walker.at = map.nearest_in(map.regions().mainland(), aside).value();
            }
            RC_ASSERT(walker.follow(router, route, trip % 2 == 0));
            // A goal in a corner is as far as this from where a body can stand.
            RC_ASSERT(within(walker.at, goal, arrival_reach + body * 3 / 2));
        }
    });
}

TEST_CASE("a walker keeps to a bent road and goes around a building") {
    std::vector<std::string> rows(40, std::string(60, 'f'));
    rows[2] = std::string(60, 'r');
    for (std::string& row : rows) row[57] = 'r';
    const Map roads = drawn_map(rows, metres(4));
    rows.assign(30, std::string(30, '.'));
    for (int row = 11; row < 19; ++row) rows[row].replace(10, 10, 10, 'b');
    const Map town = drawn_map(rows, metres(4));

    const auto walked = [](const Map& map, Cell from, Cell to) {
        const NavData nav_data(map);
        Router router(nav_data);
        Route route;
        Walker walker{map, map.center_of(from)};
        REQUIRE(router.plan(walker.at, map.center_of(to), route));
        REQUIRE(walker.follow(router, route, false));
        return walker.cost / 4;
    };
    CHECK(walked(roads, {0, 2}, {57, 39}) == near((57 + 37) * 0.8, 3));  // straight costs 95
    CHECK(walked(town, {3, 15}, {26, 15}) == near(26, 2));               // straight costs 43
}

TEST_CASE("on an island legs are long, and walks and estimates are near the best") {
    const Map map(generate_island({.size = {metres(1500), metres(1500)}}));
    const NavData nav_data(map);
    Router router(nav_data);
    ExactSearch exact(map);
    Random random{5};
    Route route;
    Path path;
    double best = 0;
    double estimated = 0;
    double walked = 0;
    int legs = 0;
    for (int trip = 0; trip < 40; ++trip) {
        const Cell from = any_mainland_cell(map, random);
        const Cell to = any_mainland_cell(map, random);
        REQUIRE(exact.find(from, to, path));
        best += static_cast<double>(path.cost) / one * 4;
        Walker walker{map, map.center_of(from)};
        estimated += static_cast<double>(router.travel_cost(walker.at, map.center_of(to)).value());
        REQUIRE(router.plan(walker.at, map.center_of(to), route));
        REQUIRE(walker.follow(router, route, false));
        walked += walker.cost;
        legs += walker.legs;
    }
    CHECK(walked / best == near(1, 0.05));
    CHECK(estimated / one / best == near(1, 0.08));
    CHECK(walked / legs > 30);
}
