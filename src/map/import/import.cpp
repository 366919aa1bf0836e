#include "map/import/import.hpp"

#include "io/encoding.hpp"
#include "io/input_file.hpp"
#include "io/text.hpp"
#include "io/warnings.hpp"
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
    if (text.starts_with('{') || text.starts_with('/') || text.starts_with('<'))
        return MapFormat::tiled;
    if (lower_case(text).starts_with("type")) return MapFormat::moving_ai;
    if (extension == ".map") return MapFormat::moving_ai;
    if (extension == ".tmx" || extension == ".tmj" || extension == ".json") return MapFormat::tiled;
    fail(
        "found a file that starts {}; allowed: a Moving AI map, a Tiled map or a PNG "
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
    check(options.place_layer.has_value(), "place_layer", MapFormat::tiled);
    check(options.height != usual.height, "height", MapFormat::heightmap);
    check(options.sea_level != usual.sea_level, "sea_level", MapFormat::heightmap);
}

template <class Parse>
MapLayers parse_naming_file(const std::filesystem::path& path, Parse parse) {
    std::vector<std::string> warnings;
    MapLayers layers = parse_file(path, [&](std::string_view bytes) {
        WarningCollector collector;
        MapLayers parsed = parse(bytes);
        warnings = std::move(collector.messages);
        return parsed;
    });
    for (const std::string& warning : warnings) warn(path.string() + ": " + warning);
    return layers;
}

}  // namespace

MapLayers parse_map(std::string_view bytes, std::string_view extension,
                    const ImportOptions& options, const LinkedFileReader& read_linked) {
    const MapFormat format = format_of(bytes, extension);
    check_options_apply(format, options);
    if (format == MapFormat::tiled) return parse_tiled_map(bytes, options, read_linked);
    if (format == MapFormat::heightmap) return parse_heightmap(bytes, options);
    return parse_moving_ai_map(bytes, options.cell_size);
}

MapLayers import_map(const std::filesystem::path& path, const ImportOptions& options) {
    const auto read_linked = [&](const std::string& name) {
        const std::filesystem::path file = path.parent_path() / name;
        std::error_code unknown;
        // A map from a stranger must not leave the program waiting on a pipe.
        if (std::filesystem::is_other(file, unknown))
            fail("{}: it is not a plain file", file.string());
        return read_file(file);
    };
    return parse_naming_file(path, [&](std::string_view bytes) {
        return parse_map(bytes, lower_case(path.extension().string()), options, read_linked);
    });
}

void import_heights(MapLayers& layers, const std::filesystem::path& path,
                    const ImportOptions& options) {
    layers = parse_naming_file(
        path, [&](std::string_view bytes) { return with_heightmap(layers, bytes, options); });
}

}  // namespace ringfall
