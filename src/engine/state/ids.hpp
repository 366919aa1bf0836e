#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ringfall {

// Ids count from 0 and are never reused within a match.
using Id = std::int32_t;
using AgentId = Id;
using TeamId = Id;

// No such thing, or no such tick; null in JSON.
inline constexpr std::int32_t none = -1;

// A yes or no that is as wide as every other field of a table.
using Flag = std::int32_t;

enum class Outcome : std::int32_t { playing, win, draw, timeout };
inline constexpr std::array<std::string_view, 4> outcome_names{"playing", "win", "draw", "timeout"};

enum class Cause : std::int32_t {
    alive = none,
    gun,
    zone,
    bleed_out,
    explosion,
    fire,
    melee,
    vehicle,
    eaten,
    captured,
    other
};
inline constexpr std::array<std::string_view, 10> cause_names{
    "gun",   "zone",    "bleed_out", "explosion", "fire",
    "melee", "vehicle", "eaten",     "captured",  "other"};

// Such a kill has no weapon and no range to speak of.
constexpr bool by_touch(Cause cause) {
    return cause == Cause::eaten || cause == Cause::captured;
}

}  // namespace ringfall
