#include "map/import/tiled.hpp"

#include "core/error.hpp"
#include "map/import/tiled/painter.hpp"

namespace ringfall {

MapLayers parse_tiled_map(std::string_view text, const ImportOptions& options,
                          const LinkedFileReader& read_linked) {
    using namespace tiled;
    for (const auto& [id, terrain] : options.tiles) {
        if (id == 0 || id > max_tile_id) {
            fail(
                "'tiles': found the id {}; allowed: 1 to {}, without flip bits ('ground' fills "
                "empty cells)",
                id, max_tile_id);
        }
    }
    return paint_map(parse_document(text, read_linked), options);
}

}  // namespace ringfall
