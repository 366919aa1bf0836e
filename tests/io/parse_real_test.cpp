#include "io/parse_real.hpp"

#include <limits>

#include "support/catch.hpp"

using namespace ringfall;

TEST_CASE("a real number is read whole, or not at all") {
    CHECK(parse_real("-1.5e3") == -1500);
    CHECK(parse_real(".1") == 0.1);
    CHECK(parse_real("Infinity") == std::numeric_limits<double>::infinity());
    CHECK(std::isnan(parse_real("nan(0x7)").value()));
    for (const char* text : {"", " 1", "1 ", "1,5", "1e", "+1", "0x10", "-", "."}) {
        CAPTURE(text);
        CHECK_FALSE(parse_real(text));
    }
}

TEST_CASE("a number beyond a double's range is no number") {
    for (const char* text : {"1e999", "-1e999", "1e-999", "0.001e-999"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_real(text));
    }
    CHECK(parse_real("5e-324") == std::numeric_limits<double>::denorm_min());
    CHECK(parse_real("0.00e999") == 0);
    CHECK(std::signbit(parse_real("-0.0").value()));
}

TEST_CASE("a hexadecimal real needs its exponent") {
    CHECK(parse_hexadecimal_real("0x1.8p3") == 12);
    CHECK(parse_hexadecimal_real("0x0p+0") == 0);
    CHECK(parse_hexadecimal_real("0X1P-1074") == std::numeric_limits<double>::denorm_min());
    for (const char* text : {"0x1.8", "0x1p", "0xp1", "0x1p3x", "0x1p9999", "0xep-9999"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_hexadecimal_real(text));
    }
}
