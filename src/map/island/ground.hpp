#pragma once

#include "map/island/sites.hpp"

namespace ringfall::island {

// Heights, and sea, plain, grass and forest, which leaves clearings for the sites.
void lay_ground(MapLayers& layers, const Relief& relief, std::span<const Site> sites, Seed seed);

void scatter_rocks(MapLayers& layers, Seed seed);

// Turns ground that nobody can reach into water or rock, and keeps towns and loot off it.
void keep_only_mainland(MapLayers& layers);

}  // namespace ringfall::island
