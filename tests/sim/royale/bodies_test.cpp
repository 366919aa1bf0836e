#include "sim/royale/bodies.hpp"

#include "core/random.hpp"
#include "support/catch.hpp"

using namespace ringfall;

TEST_CASE("a search among moving bodies finds those that a plain loop finds") {
    const int count = GENERATE(70, 400);  // scanned, and kept in strips until many have gone
    const Circle field{{metres(500), metres(500)}, metres(400)};
    royale::Bodies bodies(count, {metres(1000), metres(1000)});
    Random random{11};
    for (AgentId id = 0; id < count; ++id) {
        bodies.add(id, random.point_in(field), one);
        bodies.set_step(id, random.point_in({{}, metres(2)}), none);
    }
    for (int tick = 0; tick < count / 2; ++tick) {
        bodies.advance();
        bodies.remove(bodies.id[random.below(bodies.size())]);
        if (tick % 50 == 0) bodies.place(0, random.point_in(field));
        const Circle area{random.point_in(field), metres(150)};
        std::vector<int> expected;
        for (int slot = 0; slot < bodies.size(); ++slot) {
            if (contains(area, bodies.position(slot))) expected.push_back(slot);
        }
        std::vector<int> found;
        bodies.for_each_in(area, [&](int slot) { found.push_back(slot); });
        std::ranges::sort(found);
        REQUIRE(found == expected);
    }
}
