#include "core/id_set.hpp"
#include "core/random.hpp"
#include "core/timing_wheel.hpp"
#include "support/catch.hpp"

using namespace ringfall;

TEST_CASE("lanes and id sets find the rows that a plain loop finds") {
    Random random{3};
    for (int count = 0; count < 200; ++count) {
        std::vector<std::int32_t> column(padded(count));
        std::vector<int> expected;
        IdSet all(count);
        for (int row = 0; row < count; ++row) {
            column[row] = random.between(-9, 9);
            if (column[row] > 4) expected.push_back(row);
            all.add(row);
        }
        std::vector<int> found;
        for_each_where(
            count, [&](int first) { return lanes_of(column, first) > 4; },
            [&](int row) { found.push_back(row); });
        CHECK(found == expected);

        all.keep_if([&](int row) { return column[row] > 4; });
        CHECK(all.empty() == expected.empty());
        found.clear();
        all.keep_if([&](int row) {
            found.push_back(row);
            return false;
        });
        CHECK(found == expected);
    }
}

TEST_CASE("a timing wheel names those whose tick has come, however far off it was") {
    Random random{4};
    std::vector<Tick> ticks(150);
    TimingWheel timing_wheel(ticks.size());
    const auto move = [&](int id, Tick now) {
        const Tick reach = random.below(2) == 0 ? 20 : 1500;
        ticks[id] = std::max(0, now + random.between(-5, reach));
        timing_wheel.set(id, ticks[id]);
    };
    for (Tick now = 0; now < 5000; now += random.between(0, 3)) {
        std::vector<int> expected;
        for (int id = 0; id < std::ssize(ticks); ++id) {
            if (ticks[id] <= now) expected.push_back(id);
        }
        std::vector<int> found;
        timing_wheel.for_each_due(now, [&](int id) {
            found.push_back(id);
            if (random.below(4) > 0) move(id, now);
        });
        REQUIRE(found == expected);
        move(random.below(150), now);
    }
}
