#pragma once

#include "map/import/tiled/document.hpp"

namespace ringfall::tiled {

// Paints the layers from the bottom up, and warns of what they draw in vain.
MapLayers paint_map(const Document& document, const ImportOptions& options);

}  // namespace ringfall::tiled
