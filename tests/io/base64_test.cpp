#include "io/base64.hpp"

#include "support/catch.hpp"

using namespace ringfall;

namespace {

std::string text_from_base64(std::string_view digits) {
    const std::vector<std::uint8_t> bytes = from_base64(digits);
    return {bytes.begin(), bytes.end()};
}

}  // namespace

TEST_CASE("base64 gives the examples of RFC 4648") {
    const auto [bytes, digits] = GENERATE(table<std::string, std::string>({
        {"", ""},
        {"f", "Zg=="},
        {"fo", "Zm8="},
        {"foo", "Zm9v"},
        {"foobar", "Zm9vYmFy"},
    }));
    CHECK(to_base64(bytes) == digits);
    CHECK(text_from_base64(digits) == bytes);
}

TEST_CASE("base64 may be wrapped and unpadded, but holds nothing else") {
    CHECK(text_from_base64("\n  Zm9v\r\n\tYg\n") == "foob");
    CHECK(text_from_base64("+/8 = ") == "\xFB\xFF");
    CHECK_THROWS_WITH(from_base64("Zg==Zg=="), mentions("'=' in base64"));
    CHECK_THROWS_WITH(from_base64({"Zm9v\0Zg", 7}), mentions("'\\x00' in base64"));
}
