#include "logs/value.hpp"

#include "support/catch.hpp"

using namespace ringfall::logs;

namespace {

bool same_words(std::string_view a, std::string_view b, std::optional<double> tolerance = {}) {
    return same_value(read_word(a), read_word(b), tolerance);
}

}  // namespace

TEST_CASE("a number is the same however it is spelled") {
    const auto [a, b] =
        GENERATE(table<std::string, std::string>({{"1", "1.0"},
                                                  {"+1500", "1.5E+03"},
                                                  {"0.1", "0.10000000000000001"},
                                                  {"3", "0x1.8p+1"},
                                                  {"-0", "-0.0"},
                                                  {"nan", "NaN"},
                                                  {"-inf", "-Infinity"},
                                                  {"5e-324", "4.9406564584124654e-324"},
                                                  {"true", "TRUE"}}));
    CAPTURE(a, b);
    CHECK(same_words(a, b));
}

TEST_CASE("values that a double would confuse stay apart") {
    const auto [a, b] = GENERATE(table<std::string, std::string>(
        {{"9007199254740993", "9007199254740992"},
         {"9007199254740993", "9007199254740992.0"},
         {"18446744073709551615", "18446744073709551614"},
         {"18446744073709551615", "-1"},
         {"340282366920938463463374607431768211455", "340282366920938463463374607431768211454"},
         {"0", "-0"},
         {"0.0", "-0.0"},
         {"nan", "-nan"},
         {"nan(0x1)", "nan(0x3)"},
         {"1e999", "2e999"},
         {"0e462097", "0e830400"},
         {"10000e10", "1000e011"},
         {"007", "7"},
         {"1", "true"}}));
    CAPTURE(a, b);
    CHECK(!same_words(a, b));
    CHECK(same_words(a, a));
}

TEST_CASE("a tolerance is absolute, and lets no NaN pass for a number") {
    CHECK(same_words("1", "1.5", 0.5));
    CHECK(!same_words("1", "1.5000001", 0.5));
    CHECK(same_words("0", "-0.0", 0));
    CHECK(same_words("nan", "-nan", 0));
    CHECK(!same_words("nan", "1", 1e300));
    CHECK(!same_words("inf", "-inf", 1e300));
    CHECK(!same_words("18446744073709551615", "18446744073709551614", 0.5));
}

TEST_CASE("distances count the floats between two numbers") {
    const auto ulps = [](std::string_view a, std::string_view b) {
        return ulps_between(read_word(a), read_word(b));
    };
    CHECK(ulps("0.3", "0.30000000000000004")->as_doubles == 1);
    CHECK(!ulps("0.3", "0.30000000000000004")->as_floats);
    CHECK(ulps("1", "2.0")->as_doubles == std::uint64_t{1} << 52);
    CHECK(ulps("1", "2.0")->as_floats == std::uint64_t{1} << 23);
    CHECK(ulps("0.1", "0.10000001")->as_floats == 1);
    CHECK(ulps("0.100000001", "0.100000009")->as_floats == 1);
    CHECK(ulps("-5e-324", "5e-324")->as_doubles == 3);  // by way of -0 and 0
    CHECK(!ulps("1", "2"));
    CHECK(!ulps("nan", "2.0"));
}
