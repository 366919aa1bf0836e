#include <cmath>
#include <numbers>

#include "core/angle.hpp"
#include "core/decimal.hpp"
#include "core/hash.hpp"
#include "support/property.hpp"

using namespace ringfall;

TEST_CASE("square_root is the floor of the true root, also beside perfect squares") {
    check_property([] {
        const auto root = any_in<std::int64_t>(1, (std::int64_t{1} << 31) - 1);
        RC_ASSERT(square_root(root * root) == root);
        RC_ASSERT(square_root(root * root - 1) == root - 1);
        RC_ASSERT(square_root(root * root + 2 * root) == root);
    });
}

TEST_CASE("Divider agrees with division on both sides of every multiple") {
    check_property([] {
        const int divisor = any_in(1, 3'000'000);
        const int multiple = any_in(1, ((1 << 29) - 1) / divisor) * divisor;
        RC_ASSERT(Divider(divisor)(multiple) == multiple / divisor);
        RC_ASSERT(Divider(divisor)(multiple - 1) == (multiple - 1) / divisor);
    });
}

TEST_CASE("rounding treats both signs alike") {
    CHECK(divide_rounded(5, 2) == 3);
    CHECK(divide_rounded(-5, 2) == -3);
    CHECK(divide_rounded(-4, 3) == -1);
}

TEST_CASE("sine and cosine match the C library at every angle") {
    double worst = 0;
    for (Angle angle = -full_turn; angle < full_turn; ++angle) {
        const double radians = angle * std::numbers::pi / half_turn;
        worst = std::max(worst, std::abs(sine(angle) / double{unit_sine} - std::sin(radians)));
        worst = std::max(worst, std::abs(cosine(angle) / double{unit_sine} - std::cos(radians)));
    }
    CHECK(worst < 4e-7);
    CHECK(polar(quarter_turn, metres(9000)) == Vec2{0, metres(9000)});
}

TEST_CASE("bearing matches atan2") {
    check_property([] {
        const int reach = 1 << any_in(1, 29);
        const Vec2 v{any_in(-reach, reach), any_in(-reach, reach)};
        const double truth = std::atan2(v.y, v.x) * half_turn / std::numbers::pi;
        RC_ASSERT(std::abs(std::remainder(bearing(v) - truth, full_turn)) < 0.52);
    });
}

TEST_CASE("decimals are read exactly") {
    CHECK(parse_decimal("0.4") == 4000);
    CHECK(parse_decimal("-12.5") == -125'000);
    CHECK(parse_decimal("1e-3") == 10);
    CHECK(parse_decimal("2.5E+2") == 2'500'000);
    CHECK(parse_decimal("0.00005") == 1);
    CHECK(parse_decimal("0.000049") == 0);
    CHECK(parse_decimal("1e-400") == 0);
    CHECK(parse_decimal("1e400") == 100'000'000'000'000'000);
    for (const char* text : {"", "-", ".", "1,5", "1e", "1 ", "nan", "0x10"}) {
        CHECK_FALSE(parse_decimal(text));
    }
    check_property(
        [](std::int32_t value) { RC_ASSERT(*parse_decimal(to_decimal(value)) == value); });
    CHECK(parse_unsigned("18446744073709551615") == UINT64_MAX);
    CHECK_FALSE(parse_unsigned("18446744073709551616"));
    CHECK_FALSE(parse_unsigned("-1"));
}

TEST_CASE("hashes are XXH3 of little-endian bytes") {
    // The value that xxHash publishes for empty input.
    CHECK(to_hex(hash_of(std::span<const std::uint8_t>{})) == "2d06800538d394c2");
    const std::vector<std::uint8_t> bytes{1, 2, 3, 4, 0xFE, 0xFF, 0xFF, 0xFF};
    CHECK(hash_of(std::vector<std::int32_t>{0x04030201, -2}) == hash_of(bytes));
}
