#pragma once

#include <map>

#include "map/import/tiled/meaning.hpp"
#include "map/import/tiled/shape.hpp"

namespace ringfall::tiled {

// Lengths are in pixels.
struct Tile {
    Point size;
    Meaning meaning;
    std::vector<Shape> collisions;  // from the tile's top-left corner
    bool overhangs = false;         // a collision shape reaches beyond the tile
};

struct Tileset {
    Tile usual;                           // stands for each tile that has no entry
    std::map<std::uint32_t, Tile> tiles;  // by local id
    Point offset;                         // by which every tile is drawn away from its place
    Point anchor{0, 1};         // of a tile object, in shares of its size from the top left
    bool fits_grid = false;     // on a tile layer, its tiles take the size of the map's
    bool keeps_aspect = false;  // when they are drawn at another size

    const Tile& tile(std::uint32_t id) const;
};

// `grid` is the map's tile size, which serves where the tileset gives none.
Tileset read_tileset(const Json& source, Point grid);

// What a tile or an object covers.
struct Figure {
    Shape body;
    std::vector<Shape> collisions;

    template <class Change>
    void for_each_shape(Change change) {
        change(body);
        for (Shape& shape : collisions) change(shape);
    }
};

// A tile as Tiled draws it into a box of this size, from the box's top-left corner. `flips` is a
// global id with its flip bits.
Figure figure_of(const Tileset& tileset, const Tile& tile, Point box, std::uint32_t flips);

}  // namespace ringfall::tiled
