#pragma once

#include "core/random.hpp"
#include "map/layers.hpp"

namespace ringfall::island {

// Invents a name for each town and village, and on a small island for its largest compounds.
void name_towns(MapLayers& layers, Seed seed);

}  // namespace ringfall::island
