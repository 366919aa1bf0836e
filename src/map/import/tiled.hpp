#pragma once

#include <string_view>

#include "map/import/import.hpp"

namespace ringfall {

// An orthogonal map in either of Tiled's formats, one tile of its grid a cell. What it draws in
// vain, and each tileset or template that cannot be read, gets a warning.
MapLayers parse_tiled_map(std::string_view text, const ImportOptions& options,
                          const LinkedFileReader& read_linked = {});

}  // namespace ringfall
