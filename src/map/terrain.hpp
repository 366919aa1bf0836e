#pragma once

#include <array>
#include <string_view>

#include "core/fixed.hpp"

namespace ringfall {

// Replays store these numbers: add new kinds at the end.
enum class Terrain : std::uint8_t { plain, grass, building, road, blocked, water, forest };

// How many times as long as plain ground a cell takes to cross, in tenths.
using Cost = std::uint8_t;
inline constexpr Cost impassable = 0;
inline constexpr Cost plain_cost = 10;

struct TerrainKind {
    std::string_view name;
    std::string_view symbol;  // in maps drawn in place
    Cost cost;
    Length height;       // of what stands on the ground
    Length sight_depth;  // how far one sees through that; 0 where it is solid or absent
};

inline constexpr std::array<TerrainKind, 7> terrain_kinds{{
    {"plain", ".", 10, 0, 0},
    {"grass", "g", 12, 0, 0},
    {"building", "b", 30, metres(6), metres(12)},
    {"road", "r", 8, 0, 0},
    {"blocked", "#", impassable, metres(6), 0},
    {"water", "~", impassable, 0, 0},
    {"forest", "f", 14, metres(12), metres(60)},
}};

constexpr const TerrainKind& kind_of(Terrain terrain) {
    return terrain_kinds[static_cast<std::size_t>(terrain)];
}

}  // namespace ringfall
