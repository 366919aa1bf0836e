#include "nav/clearance.hpp"

#include "map/walls.hpp"

namespace ringfall {

Clearance clearance_for(const Map& map, Length radius) {
    return {std::max(1, narrow(divide_up(std::int64_t{2} * radius, map.cell_size()))),
            !map.has_walls() || 2 * radius <= widest_opening};
}

MapLayers layers_with_clearance(const Map& map, Clearance clearance) {
    const auto is_free = [&](Cell cell) {
        return map.walkable(cell) &&
               (clearance.fits_doors || map.terrain(cell) != Terrain::building);
    };
    const auto is_passable = [&](Cell cell, CellSide side) {
        const Edge edge = edge_at(map.walls_of(cell), side);
        return edge == Edge::open || (edge == Edge::door && map.cell_size() <= widest_opening);
    };
    MapLayers layers = map.layers();
    layers.walls.clear();

    // By cell: the side of the largest free square that starts there.
    const int width = map.columns() + 1;
    std::vector<int> below(width);
    std::vector<int> squares(width);
    for (int row = map.rows() - 1; row >= 0; --row) {
        squares.swap(below);
        for (int column = map.columns() - 1; column >= 0; --column) {
            const Cell cell{column, row};
            int side = std::min({squares[column + 1], below[column], below[column + 1]});
            if (side > 0 && !(is_passable(cell, east_side) && is_passable(cell, south_side) &&
                              is_passable({column + 1, row + 1}, west_side) &&
                              is_passable({column + 1, row + 1}, north_side)))
                side = 0;
            squares[column] = is_free(cell) ? side + 1 : 0;
            if (squares[column] < clearance.cells)
                layers.terrain[map.index_of(cell)] = Terrain::blocked;
        }
    }
    return layers;
}

}  // namespace ringfall
