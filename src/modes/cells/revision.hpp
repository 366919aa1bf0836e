#pragma once

#include <cstdint>

// How the rules of cells have changed between releases. Rules ask for these flags, and never for a
// revision's number.

namespace ringfall::cells {

inline constexpr std::int32_t latest_revision = 2;

struct RuleFlags {
    // A long tick is played in several parts, and cells eat after each.
    bool eating_between_ticks = false;
};

constexpr RuleFlags flags_of_revision(std::int32_t revision) {
    return {.eating_between_ticks = revision >= 2};
}

}  // namespace ringfall::cells
