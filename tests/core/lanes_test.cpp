#include "core/id_set.hpp"
#include "core/random.hpp"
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
            if (std::abs(column[row]) < 4) expected.push_back(row);
            all.add(row);
        }
        std::vector<int> found;
        for_each_where(
            count, [&](int first) { return magnitudes(lanes_of(column, first)) < 4; },
            [&](int row) { found.push_back(row); });
        CHECK(found == expected);

        all.keep_if([&](int row) { return std::abs(column[row]) < 4; });
        CHECK(all.empty() == expected.empty());
        found.clear();
        all.keep_if([&](int row) {
            found.push_back(row);
            return false;
        });
        CHECK(found == expected);
    }
}
