#include "core/varint.hpp"

#include <string>

#include "support/catch.hpp"

using namespace ringfall;

TEST_CASE("a varint has the bytes of LEB128") {
    const auto [value, bytes] = GENERATE(table<std::uint64_t, std::string>({
        {0, std::string(1, '\0')},
        {127, "\x7F"},
        {128, "\x80\x01"},
        {624'485, "\xE5\x8E\x26"},
        {UINT32_MAX, "\xFF\xFF\xFF\xFF\x0F"},
        {UINT64_MAX, std::string(9, '\xFF') + "\x01"},
    }));
    std::string written;
    put_varint(written, value);
    CHECK(written == bytes);
    const auto size = static_cast<int>(bytes.size());
    CHECK(varint_size(value) == size);

    std::size_t at = 0;
    const auto next_byte = [&] { return static_cast<std::uint8_t>(written.at(at++)); };
    CHECK(read_varint(size, next_byte) == value);
    at = 0;
    CHECK(!read_varint(size - 1, next_byte));
}

TEST_CASE("zigzag counts 0, -1, 1, -2 and so on") {
    const auto [value, bits] = GENERATE(table<std::int32_t, std::uint32_t>(
        {{0, 0}, {-1, 1}, {1, 2}, {-2, 3}, {INT32_MAX, UINT32_MAX - 1}, {INT32_MIN, UINT32_MAX}}));
    CHECK(zigzag(value) == bits);
    CHECK(unzigzag(bits) == value);
}
