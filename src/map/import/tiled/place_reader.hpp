#pragma once

#include "map/import/tiled/canvas.hpp"
#include "map/import/tiled/document.hpp"

namespace ringfall::tiled {

// Adds a layer's named objects to the map's places, and warns of those that cannot be places.
void read_places(const Layer& layer, Canvas& canvas);

}  // namespace ringfall::tiled
