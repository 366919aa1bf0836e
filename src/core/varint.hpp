#pragma once

#include <bit>
#include <cstdint>
#include <optional>

// LEB128, as in replays and packets: seven bits to a byte, the lowest first, with the top bit set
// in every byte but the last.

namespace ringfall {

// Makes a small number of either sign a small one without.
constexpr std::uint32_t zigzag(std::int32_t value) {
    const auto bits = static_cast<std::uint32_t>(value);
    return (bits << 1) ^ (0 - (bits >> 31));
}

constexpr std::int32_t unzigzag(std::uint32_t bits) {
    return static_cast<std::int32_t>((bits >> 1) ^ (0 - (bits & 1)));
}

// In bytes.
constexpr int varint_size(std::uint64_t value) {
    return (static_cast<int>(std::bit_width(value | 1)) + 6) / 7;
}

// Appends to a string or a vector of bytes.
template <class Buffer>
void put_varint(Buffer& out, std::uint64_t value) {
    using Byte = typename Buffer::value_type;
    for (; value >= 0x80; value >>= 7) out.push_back(static_cast<Byte>(value | 0x80));
    out.push_back(static_cast<Byte>(value));
}

// Nothing if the number is longer than `max_bytes`, which is at most 10. The end of the input is
// left to `next_byte`, since a replay throws there and a packet must not.
template <class NextByte>
std::optional<std::uint64_t> read_varint(int max_bytes, NextByte next_byte) {
    std::uint64_t value = 0;
    for (int i = 0; i < max_bytes; ++i) {
        const std::uint64_t byte = next_byte();
        value |= (byte & 0x7F) << (7 * i);
        if (byte < 0x80) return value;
    }
    return std::nullopt;
}

}  // namespace ringfall
