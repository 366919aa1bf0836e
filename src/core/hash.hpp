#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace ringfall {

using Hash = std::uint64_t;

// XXH3-64. Wider values are hashed as their little-endian bytes on every machine.
Hash hash_of(std::span<const std::uint8_t> bytes, Hash seed = 0);
Hash hash_of(std::span<const std::uint16_t> values, Hash seed = 0);
Hash hash_of(std::span<const std::int32_t> values, Hash seed = 0);
Hash hash_of(std::span<const std::uint64_t> values, Hash seed = 0);

// Sixteen lower-case digits.
std::string to_hex(Hash hash);

}  // namespace ringfall
