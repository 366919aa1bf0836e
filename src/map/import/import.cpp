#include "map/import/import.hpp"

#include "io/encoding.hpp"
#include "io/input_file.hpp"
#include "io/text.hpp"
#include "map/import/heightmap.hpp"
#include "map/import/moving_ai.hpp"
#include "map/import/tiled.hpp"

namespace ringfall {
namespace {

enum class MapFormat { moving_ai, tiled, heightmap };

// The content decides. The extension only chooses who explains what is wrong with the rest.
MapFormat format_of(std::string_view bytes, std::string_view extension) {
    if (bytes.starts_with("\x89PNG")) return MapFormat::heightmap;
    constexpr std::size_t enough = 4096;
    const std::string start = as_utf8(bytes.substr(0, enough));
    const std::string_view text = trimmed(start);
    if (text.empty() && bytes.size() <= enough) fail("the file is empty");
    if (text.starts_with('{') || text.starts_with('/')) return MapFormat::tiled;
    if (lower_case(text).starts_with("type")) return MapFormat::moving_ai;
    if (text.starts_with("<?xml") || text.starts_with("<map")) {
        fail("found XML; TMX maps are not supported: export the map from Tiled as JSON (.tmj)");
    }
    if (extension == ".map") return MapFormat::moving_ai;
    if (extension == ".tmj" || extension == ".json") return MapFormat::tiled;
    fail(
        "found a file that starts {}; allowed: a Moving AI map, a Tiled JSON map or a PNG "
        "heightmap",
        excerpt(text.substr(0, 16)));
}

// An option that has no effect is a mistake worth hearing about.
void check_options_apply(MapFormat format, const ImportOptions& options) {
    const ImportOptions usual;
    const auto check = [&](bool given, std::string_view key, MapFormat owner) {
        if (!given || format == owner) return;
        fail("'{}' applies only to {}", key,
             owner == MapFormat::tiled ? "Tiled maps" : "heightmaps");
    };
    check(!options.layers.empty(), "layers", MapFormat::tiled);
    check(!options.tiles.empty(), "tiles", MapFormat::tiled);
    check(options.ground != usual.ground, "ground", MapFormat::tiled);
    check(!options.spawn_layer.empty(), "spawn_layer", MapFormat::tiled);
    check(!options.loot_layer.empty(), "loot_layer", MapFormat::tiled);
    check(options.height != usual.height, "height", MapFormat::heightmap);
    check(options.sea_level != usual.sea_level, "sea_level", MapFormat::heightmap);
}

}  // namespace

MapLayers parse_map(std::string_view bytes, std::string_view extension,
                    const ImportOptions& options) {
    const MapFormat format = format_of(bytes, extension);
    check_options_apply(format, options);
    if (format == MapFormat::tiled) return parse_tiled_map(bytes, options);
    if (format == MapFormat::heightmap) return parse_heightmap(bytes, options);
    return parse_moving_ai_map(bytes, options.cell_size);
}

MapLayers import_map(const std::filesystem::path& path, const ImportOptions& options) {
    return parse_file(path, [&](std::string_view bytes) {
        return parse_map(bytes, lower_case(path.extension().string()), options);
    });
}

}  // namespace ringfall
