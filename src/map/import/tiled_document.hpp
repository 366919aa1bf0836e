#pragma once

#include <string_view>

#include "map/import/tiled_data.hpp"

namespace ringfall::tiled {

// In tiles from the map's origin.
struct Point {
    double x = 0;
    double y = 0;
};

struct Object {
    Point center;
    std::vector<Point> outline;  // empty for points and lines, which cover nothing
};

// Offsets, the groups' included, are already applied.
struct Layer {
    std::string name;
    std::string path;  // "group/name"
    int group = -1;    // the index of the layer that holds this one
    std::vector<Chunk> chunks;
    std::vector<Object> objects;
};

// What matters here of an orthogonal Tiled map.
struct Document {
    bool infinite = false;
    int columns = 0;  // of a finite map
    int rows = 0;
    std::vector<Layer> layers;  // from the bottom up, each group before its members; no images
};

Document parse_document(std::string_view text);

}  // namespace ringfall::tiled
