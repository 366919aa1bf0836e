#pragma once

#include <string_view>

#include "map/import/import.hpp"

namespace ringfall {

// Any PNG, one pixel a cell. Values count as stored, without gamma or transparency; a colour
// counts as the mean of its channels.
MapLayers parse_heightmap(std::string_view bytes, const ImportOptions& options);

// The map with the picture stretched over it. Below the sea level, open ground becomes water.
MapLayers with_heightmap(MapLayers layers, std::string_view bytes, const ImportOptions& options);

}  // namespace ringfall
