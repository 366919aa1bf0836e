#include "core/geometry.hpp"

#include <cmath>
#include <set>

#include "core/grid.hpp"
#include "support/property.hpp"

using namespace ringfall;

namespace {

Vec2 any_point(Length reach) {
    return {any_in(-reach, reach), any_in(-reach, reach)};
}

}  // namespace

TEST_CASE("a chord's share follows Pythagoras") {
    const Circle circle{{metres(50), metres(3)}, metres(5)};
    CHECK(share_inside({}, {metres(100), 0}, circle) / double{whole_way} == near(0.08, 1e-8));
    CHECK(clip({}, {metres(100), 0}, {{metres(50), metres(5)}, metres(5)}));
    CHECK_FALSE(clip({}, {metres(100), 0}, {{metres(50), metres(5) + 1}, metres(5)}));
}

TEST_CASE("share_inside agrees with sampling at every scale") {
    check_property([] {
        const Length reach = metres(1) << any_in(0, 15);
        const Vec2 from = any_point(reach);
        const Vec2 to = any_point(reach);
        const Circle circle{any_point(reach / 2), any_in(0, reach)};
        int inside = 0;
        for (int i = 0; i < 1000; ++i) {
            const double t = (i + 0.5) / 1000;
            const double x = from.x + t * (to.x - from.x) - circle.center.x;
            const double y = from.y + t * (to.y - from.y) - circle.center.y;
            inside += std::hypot(x, y) <= circle.radius ? 1 : 0;
        }
        RC_ASSERT(std::abs(share_inside(from, to, circle) * 1000.0 / whole_way - inside) <= 1.01);
    });
}

TEST_CASE("a swept point meets a cylinder's side or top, or passes over") {
    const Cylinder body{{metres(10), 0, 0}, metres(1), metres(2)};
    const auto hit = [&](Vec3 from, Vec3 to) { return *sweep(from, to, body) / double{whole_way}; };
    CHECK(hit({0, 0, metres(1)}, {metres(100), 0, metres(1)}) == near(0.09, 1e-8));
    CHECK(hit({metres(10), 0, metres(10)}, {metres(10), 0, 0}) == near(0.8, 1e-8));
    CHECK(hit({0, 0, metres(12)}, {metres(12), 0, 0}) == near(10.0 / 12, 1e-8));
    CHECK_FALSE(sweep({0, 0, metres(3)}, {metres(100), 0, metres(3)}, body));
    CHECK_FALSE(sweep({0, 0, metres(1)}, {metres(8), 0, metres(1)}, body));
}

TEST_CASE("clamp_into lands inside, at the edge") {
    check_property([] {
        const Circle circle{any_point(metres(100)), any_in(0, metres(50))};
        const Vec2 point = any_point(metres(200));
        const Vec2 clamped = clamp_into(circle, point);
        RC_ASSERT(contains(circle, clamped));
        const Length gap = std::max(0, distance(point, circle.center) - circle.radius);
        RC_ASSERT(std::abs(distance(point, clamped) - gap) <= 4);
    });
}

TEST_CASE("the grid finds exactly what brute force finds, after refilling too") {
    check_property([] {
        Grid grid({metres(100), metres(60)}, any_in(metres(1), metres(200)), 0);
        for (int round = 0; round < 2; ++round) {
            const Circle circle{any_point(metres(120)), any_in(0, metres(120))};
            std::multiset<int> expected;
            grid.clear();
            for (int id = 0; id < 40; ++id) {
                const Vec2 point = any_point(metres(120));
                grid.insert(id, point);
                if (contains(circle, point)) expected.insert(id);
            }
            std::multiset<int> found;
            grid.for_each_in(circle, [&](const Grid::Entry& entry) { found.insert(entry.id); });
            RC_ASSERT(found == expected);
        }
    });
}
