#include "modes/royale/state/bodies.hpp"

#include "core/random.hpp"
#include "modes/royale/state/cached_search.hpp"
#include "support/catch.hpp"

using namespace ringfall;

TEST_CASE("a search among moving bodies finds those that a plain loop finds") {
    // Scanned, or kept in strips until many have gone. The largest field makes both repeat, and the
    // smallest is a crowd.
    const int count = GENERATE(70, 900);
    const Length width = GENERATE(metres(3), metres(40), metres(400), metres(8000));
    const Circle field{{metres(8000), metres(8000)}, width};
    royale::Bodies bodies(count);
    Random random{11};
    for (AgentId id = 0; id < count; ++id) {
        bodies.add(id, random.point_in(field), one);
        bodies.set_step(id, random.point_in({{}, width / 2000}), none);
    }
    for (int tick = 0; tick < 2 * count; ++tick) {
        bodies.advance();
        if (tick % 4 == 0) bodies.remove(bodies.id[random.below(bodies.size())]);
        if (tick % 50 == 0) bodies.place(0, random.point_in(field));
        const Circle area{random.point_in(field), width >> random.below(6)};
        std::vector<int> expected;
        Area nearest = square(area.radius + 1);
        const auto note = [&](Area& least, int slot) {
            least = std::min(least, distance_squared(area.center, bodies.position(slot)));
        };
        for (int slot = 0; slot < bodies.size(); ++slot) {
            if (!contains(area, bodies.position(slot))) continue;
            expected.push_back(slot);
            note(nearest, slot);
        }
        std::vector<int> found;
        bodies.for_each_in(area, [&](int slot) { found.push_back(slot); });
        std::ranges::sort(found);
        REQUIRE(found == expected);

        Area nearest_found = square(area.radius + 1);
        bodies.search_outward(area, [&](const Circle& circle) {
            bodies.for_each_in(circle, [&](int slot) { note(nearest_found, slot); });
            return nearest_found <= square(circle.radius);
        });
        REQUIRE(nearest_found == nearest);
    }
}

TEST_CASE("whoever a cached search passed over stays on one side of the edge until it is renewed") {
    const Circle field{{metres(500), metres(500)}, metres(300)};
    royale::Bodies bodies(100);
    Random random{12};
    for (AgentId id = 0; id < 100; ++id) bodies.add(id, random.point_in(field), one);
    Circle circle{field.center, metres(200)};
    royale::CachedSearch search;
    std::vector<std::pair<int, bool>> passed_over;  // slots, and whether they were inside
    int renewals = 0;
    for (int tick = 0; tick < 600; ++tick) {
        const int mover = random.below(100);
        bodies.set_step(mover, random.point_in({{}, one}), none);
        if (tick % 97 == 0) bodies.place(mover, random.point_in(field));
        bodies.advance();
        circle = {circle.center + Vec2{one / 3, 0}, circle.radius - one / 5};
        if (search.renew(bodies, circle)) {
            ++renewals;
            passed_over.clear();
            for (int slot = 0; slot < 100; ++slot) {
                const Length beyond =
                    distance(bodies.position(slot), circle.center) - circle.radius;
                if (std::abs(beyond) > royale::CachedSearch::slack)
                    passed_over.emplace_back(slot, beyond < 0);
            }
        }
        for (const auto& [slot, inside] : passed_over)
            REQUIRE(contains(circle, bodies.position(slot)) == inside);
    }
    CHECK(renewals > 1);
    CHECK(renewals < 60);
    CHECK_FALSE(passed_over.empty());
}
