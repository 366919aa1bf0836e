#pragma once

#include <algorithm>

#include "map/cell.hpp"
#include "map/layers.hpp"

namespace ringfall::island {

// A rectangle of cells, both corners included.
struct Plot {
    Cell first;
    Cell last;
};

inline Cell cell_under(const MapLayers& layers, Vec2 point) {
    return {std::clamp(point.x / layers.cell_size, 0, layers.columns - 1),
            std::clamp(point.y / layers.cell_size, 0, layers.rows - 1)};
}

inline Vec2 middle_of(const MapLayers& layers, Cell cell) {
    const Length side = layers.cell_size;
    return {cell.column * side + side / 2, cell.row * side + side / 2};
}

inline int index_in(const MapLayers& layers, Cell cell) {
    return cell.row * layers.columns + cell.column;
}

template <class Visit>
void for_each_cell(const Plot& plot, Visit&& visit) {
    for (int row = plot.first.row; row <= plot.last.row; ++row) {
        for (int column = plot.first.column; column <= plot.last.column; ++column) {
            visit(Cell{column, row});
        }
    }
}

// A plot of about this size, and at least one cell. It may reach off the map.
Plot plot_around(const MapLayers& layers, Vec2 center, Vec2 size);

// Whether the plot is open country, and nothing stands or flows within `margin` of it.
bool is_vacant(const MapLayers& layers, const Plot& plot, Length margin);

void fill(MapLayers& layers, const Plot& plot, Terrain terrain);

// A short line with round ends. Its cells always connect by their sides, however thin it is.
void stroke(MapLayers& layers, Vec2 from, Vec2 to, Length width, Terrain terrain);

}  // namespace ringfall::island
