#pragma once

#include "map/island/sites.hpp"

namespace ringfall::island {

// Streets in the towns, and one network that links all towns and villages, with bridges.
void lay_roads(MapLayers& layers, std::span<const Site> sites, const Relief& relief);

}  // namespace ringfall::island
