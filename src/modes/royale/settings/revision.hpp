#pragma once

#include <cstdint>

// How the royale's rules have changed between releases. Old rules are kept, so that old replays
// verify. Rules ask for these flags, and never for a revision's number.

namespace ringfall::royale {

inline constexpr std::int32_t latest_revision = 2;

struct RuleFlags {
    // Reviving a mate and opening a crate need a clear line, as picking up an item does.
    bool reach_needs_clear_line = false;
};

constexpr RuleFlags flags_of_revision(std::int32_t revision) {
    const bool since_2 = revision >= 2;
    return {.reach_needs_clear_line = since_2};
}

}  // namespace ringfall::royale
