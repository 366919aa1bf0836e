#pragma once

#include <memory>
#include <string_view>

#include "map/import/tiled/assets.hpp"
#include "map/import/tiled/data.hpp"

namespace ringfall::tiled {

struct Object {
    std::string name;
    Figure figure;  // in tiles from the map's origin
    Meaning meaning;
    std::uint32_t tile_id = 0;  // of a tile object
};

// Offsets, the groups' included, are already applied.
struct Layer {
    std::string name;
    std::string path;  // "group/name"
    int group = -1;    // the index of the layer that holds this one
    bool is_image = false;
    Meaning meaning;  // by its class and properties
    std::vector<Chunk> chunks;
    std::vector<Object> objects;
};

// What matters here of an orthogonal Tiled map.
struct Document {
    bool infinite = false;
    int columns = 0;  // of a finite map
    int rows = 0;
    Point grid;  // the size of a tile, in pixels
    std::unique_ptr<Assets> assets;
    std::vector<Layer> layers;  // from the bottom up, each group before its members
};

Document parse_document(std::string_view text, const LinkedFileReader& read_linked);

}  // namespace ringfall::tiled
