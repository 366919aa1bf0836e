#include "core/hash.hpp"

#include <bit>
#include <vector>

#include <fmt/format.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#ifdef RINGFALL_XXH3_DISPATCH
// The same hash with the widest vectors that this processor has. Its header cannot be included
// beside the inlined functions.
extern "C" XXH64_hash_t XXH3_64bits_withSeed_dispatch(const void*, size_t, XXH64_hash_t);  // NOLINT
#endif

namespace ringfall {
namespace {

Hash hash_bytes(const void* bytes, std::size_t size, Hash seed) {
#ifdef RINGFALL_XXH3_DISPATCH
    if (size > XXH3_MIDSIZE_MAX) return XXH3_64bits_withSeed_dispatch(bytes, size, seed);
#endif
    return XXH3_64bits_withSeed(bytes, size, seed);
}

template <class Integer>
Hash hash_little_endian(std::span<const Integer> values, Hash seed) {
    if constexpr (std::endian::native == std::endian::little) {
        return hash_bytes(values.data(), values.size_bytes(), seed);
    } else {
        std::vector<std::uint8_t> bytes;
        bytes.reserve(values.size_bytes());
        for (const Integer value : values) {
            for (std::size_t i = 0; i < sizeof value; ++i) {
                bytes.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
            }
        }
        return hash_bytes(bytes.data(), bytes.size(), seed);
    }
}

}  // namespace

Hash hash_of(std::span<const std::uint8_t> bytes, Hash seed) {
    return hash_bytes(bytes.data(), bytes.size(), seed);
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
