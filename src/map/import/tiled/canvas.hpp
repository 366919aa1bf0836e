#pragma once

#include "map/cell.hpp"
#include "map/import/tiled/shape.hpp"
#include "map/layers.hpp"

namespace ringfall::tiled {

// The map under construction. Places are in Tiled's tiles.
class Canvas {
public:
    // `origin` is the tile of the map's first cell.
    Canvas(MapLayers layers, Cell origin) : map(std::move(layers)), origin_(origin) {}

    // These return whether any cell of the map was covered. A wall covers every cell that it
    // crosses, and so does water that is narrower than a cell. Other ground covers the cells whose
    // centres it holds.
    bool paint(Cell tile, Terrain terrain);
    bool paint(const Shape& shape, Terrain terrain);

    // Nothing for a place off the map.
    std::optional<Vec2> position_of(Point place) const;
    // Also off the map, though no farther than a scenario's coordinates reach.
    Vec2 position_near(Point place) const;

    // A few bytes can describe a full layer, so the cells that a file may ask to visit are bounded.
    void add_work(std::int64_t cells);

    MapLayers map;
    bool walls_stay = false;  // so that a guessed layer never opens a wall below it

private:
    bool paint_row(int row, int first, int end, Terrain terrain);
    bool paint_inside(const std::vector<Point>& outline, Terrain terrain);
    bool paint_crossed(Point from, Point to, double margin, Terrain terrain);

    Cell origin_;
    std::int64_t work_ = 0;
};

void check_work(std::int64_t tiles);

}  // namespace ringfall::tiled
