#pragma once

#include <string_view>

#include "map/import/import.hpp"

namespace ringfall {

// An orthogonal map in Tiled's JSON format, one tile a cell. Its tilesets are not needed.
MapLayers parse_tiled_map(std::string_view text, const ImportOptions& options);

}  // namespace ringfall
