#include "map/island/brush.hpp"

namespace ringfall::island {

Plot plot_around(const MapLayers& layers, Vec2 center, Vec2 size) {
    const Cell first = cell_under(layers, center - scale(size, 1, 2));
    const auto cells = [&](Length side) { return std::max(scale(side, 1, layers.cell_size), 1); };
    return {first, {first.column + cells(size.x) - 1, first.row + cells(size.y) - 1}};
}

bool is_vacant(const MapLayers& layers, const Plot& plot, Length margin) {
    const int rim = narrow(divide_up(margin, layers.cell_size));
    const Plot wider{{plot.first.column - rim, plot.first.row - rim},
                     {plot.last.column + rim, plot.last.row + rim}};
    if (wider.first.column < 0 || wider.last.column >= layers.columns) return false;
    if (wider.first.row < 0 || wider.last.row >= layers.rows) return false;

    bool vacant = true;
    for_each_cell(wider, [&](Cell cell) {
        const Terrain terrain = layers.terrain[index_in(layers, cell)];
        if (terrain == Terrain::building || kind_of(terrain).cost == impassable) vacant = false;
    });
    for_each_cell(plot, [&](Cell cell) {
        if (layers.terrain[index_in(layers, cell)] == Terrain::road) vacant = false;
    });
    return vacant;
}

void fill(MapLayers& layers, const Plot& plot, Terrain terrain) {
    for_each_cell(plot, [&](Cell cell) { layers.terrain[index_in(layers, cell)] = terrain; });
}

void stroke(MapLayers& layers, Vec2 from, Vec2 to, Length width, Terrain terrain) {
    // More than half a cell's diagonal takes in every cell that the line touches.
    const Length reach = std::max(width / 2, times(layers.cell_size, percent(72)));
    const Vec2 low{std::min(from.x, to.x) - reach, std::min(from.y, to.y) - reach};
    const Vec2 high{std::max(from.x, to.x) + reach, std::max(from.y, to.y) + reach};
    const Vec2 way = to - from;
    const Area aside = Area{reach} * length(way);
    for_each_cell({cell_under(layers, low), cell_under(layers, high)}, [&](Cell cell) {
        const Vec2 point = middle_of(layers, cell);
        const Area ahead = dot(way, point - from);
        const Area across = cross(way, point - from);
        const bool beside =
            ahead > 0 && ahead < dot(way, way) && across <= aside && -across <= aside;
        if (beside || within(point, from, reach) || within(point, to, reach)) {
            layers.terrain[index_in(layers, cell)] = terrain;
        }
    });
}

}  // namespace ringfall::island
