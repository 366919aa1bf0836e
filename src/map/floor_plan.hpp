#pragma once

#include "map/layers.hpp"

namespace ringfall {

// Makes a house of each connected patch of building cells, whatever its shape: outer walls with
// windows, rooms, and enough doors that no wall cuts any ground off. The plan depends on the
// terrain alone. Replays rely on it, so a change is a change of the rules.
void add_walls(MapLayers& layers);

}  // namespace ringfall
