#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "map/layers.hpp"

namespace ringfall {

inline constexpr Length max_import_height = UINT16_MAX * height_step;

struct ImportOptions {
    Length cell_size = default_cell_size;  // of a character, a tile or a pixel

    // Tiled maps. A layer goes by its name or its "group/name" path. What is left empty here is
    // guessed from the layers' names.
    std::map<std::string, Terrain> layers;
    std::map<std::uint32_t, Terrain> tiles;  // by global id; these win over their layer's terrain
    Terrain ground = Terrain::plain;
    std::string spawn_layer;
    std::string loot_layer;
    std::optional<std::string> place_layer;

    // Heightmaps, measured from black. What lies below the sea level is water.
    Length height = metres(100);
    Length sea_level = 0;

    friend bool operator==(const ImportOptions&, const ImportOptions&) = default;
};

// Gives the bytes of a file that a map names, such as a tileset, by its path from the map's folder.
using LinkedFileReader = std::function<std::string(const std::string&)>;

// Reads a Moving AI map, a Tiled map or a PNG heightmap. Errors and warnings name the file.
MapLayers import_map(const std::filesystem::path& path, const ImportOptions& options = {});

// Stretches a PNG heightmap over the whole of a map. Of the options it reads the height and the
// sea level.
void import_heights(MapLayers& layers, const std::filesystem::path& path,
                    const ImportOptions& options);

// The same as import_map() from a file's bytes. Errors then name only the cause.
MapLayers parse_map(std::string_view bytes, std::string_view extension,
                    const ImportOptions& options, const LinkedFileReader& read_linked = {});

}  // namespace ringfall
