#pragma once

#include <span>
#include <vector>

#include "map/terrain.hpp"

namespace ringfall {

inline constexpr int most_evenness = 7;

// For each cell, how many rings of cells around it are whole, on the map and of its own cost.
std::vector<std::uint8_t> find_evenness(std::span<const Cost> costs, int columns, int rows);

}  // namespace ringfall
