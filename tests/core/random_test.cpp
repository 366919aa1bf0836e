#include "core/random.hpp"

#include <array>
#include <cmath>

#include "support/catch.hpp"

using namespace ringfall;

TEST_CASE("the generator gives SplitMix64's published sequence") {
    Random random{1234567};
    CHECK(random.next() == 6457827717110365317U);
    CHECK(random.next() == 3203168211198807973U);
    CHECK(random.next() == 9817491932198370423U);
}

TEST_CASE("neighbouring seeds, indexes and purposes do not correlate") {
    const auto chi_squared = [](auto first, auto second) {
        std::array<int, 64> counts{};
        for (Seed n = 0; n < 64'000; ++n) ++counts[first(n).below(8) * 8 + second(n).below(8)];
        double sum = 0;
        for (const int count : counts) sum += (count - 1000.0) * (count - 1000.0) / 1000;
        return sum;
    };
    const double limit = 103.4;  // 63 degrees of freedom, p = 0.001
    const auto zone = [](Seed n) { return Random::stream(n, "zone"); };
    CHECK(chi_squared(zone, [](Seed n) { return Random::stream(n + 1, "zone"); }) < limit);
    CHECK(chi_squared(zone, [](Seed n) { return Random::stream(n, "loot"); }) < limit);
    CHECK(chi_squared(zone, [](Seed n) { return Random::stream(n, "zone", 1); }) < limit);
    CHECK(chi_squared(zone, zone) > limit);
}

TEST_CASE("bell and disc draws have the moments they should") {
    Random random = Random::stream(0, "moments");
    const int draws = 50'000;
    double squares = 0;
    double radii = 0;
    for (int i = 0; i < draws; ++i) {
        squares += std::pow(random.bell(1000), 2);
        radii += length(random.point_in({{}, 9000}));
    }
    CHECK(std::sqrt(squares / draws) == near(1000, 10));
    CHECK(radii / draws == near(6000, 30));
}
