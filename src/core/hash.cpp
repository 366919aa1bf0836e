#include "core/hash.hpp"

#include <bit>
#include <vector>

#include <fmt/format.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace ringfall {
namespace {

template <class Integer>
Hash hash_little_endian(std::span<const Integer> values, Hash seed) {
    if constexpr (std::endian::native == std::endian::little) {
        return XXH3_64bits_withSeed(values.data(), values.size_bytes(), seed);
    } else {
        std::vector<std::uint8_t> bytes;
        bytes.reserve(values.size_bytes());
        for (const Integer value : values) {
            for (std::size_t i = 0; i < sizeof value; ++i) {
                bytes.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
            }
        }
        return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
    }
}

}  // namespace

Hash hash_of(std::span<const std::uint8_t> bytes, Hash seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

Hash hash_of(std::span<const std::uint16_t> values, Hash seed) {
    return hash_little_endian(values, seed);
}

Hash hash_of(std::span<const std::int32_t> values, Hash seed) {
    return hash_little_endian(values, seed);
}

Hash hash_of(std::span<const std::uint64_t> values, Hash seed) {
    return hash_little_endian(values, seed);
}

std::string to_hex(Hash hash) {
    return fmt::format("{:016x}", hash);
}

}  // namespace ringfall
