#pragma once

#include <string_view>

#include "map/layers.hpp"

namespace ringfall {

// The content of a LAND chunk: an imported map.
std::string encode_land(const MapLayers& layers);
MapLayers decode_land(std::string_view content);

}  // namespace ringfall
