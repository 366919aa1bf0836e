#pragma once

#include "map/map.hpp"

// How many things a density in the settings asks for on a map.

namespace ringfall::royale {

// That `spots_per_km2` scatters. Each spot may get 32 items, and all of them must fit a keyframe.
inline constexpr std::int64_t max_scattered_spots = 50'000;

// Whatever that limit; 0 on a map with loot points of its own.
inline std::int64_t wanted_spots(const Map& map, std::int32_t spots_per_km2) {
    if (!map.layers().loot_points.empty()) return 0;
    const std::int64_t square_metres =
        map.regions().mainland_cells() * square(map.cell_size()) / square(one);
    return divide_up(square_metres * spots_per_km2, 1'000'000);
}

// For a sum of the types' `per_km2`.
inline std::int64_t wanted_vehicles(const Map& map, std::int64_t per_km2) {
    const Wide land = Wide{map.regions().mainland_cells()} * square(map.cell_size());
    return static_cast<std::int64_t>(land * per_km2 / square(metres(1000)) / one);
}

}  // namespace ringfall::royale
