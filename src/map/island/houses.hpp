#pragma once

#include "map/island/sites.hpp"

namespace ringfall::island {

// Puts up each site's houses, with their loot points, and lists the sites in `layers.towns`.
void build_houses(MapLayers& layers, std::span<const Site> sites, Seed seed, GeneratorFlags flags);

}  // namespace ringfall::island
