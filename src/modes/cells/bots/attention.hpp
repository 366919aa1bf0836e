#pragma once

#include <cstdint>

// A built-in bot heeds only the nearest so many of what it sees, so that a decision costs no more
// in a crowd or with a long sight. The shipped scenario seldom puts as many in view.

namespace ringfall::cells {

inline constexpr std::int32_t heeded_mates = 16;
inline constexpr std::int32_t heeded_enemies = 64;
inline constexpr std::int32_t heeded_pellets = 256;
inline constexpr std::int32_t heeded_viruses = 32;

}  // namespace ringfall::cells
