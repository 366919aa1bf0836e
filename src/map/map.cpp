#include "map/map.hpp"

#include <cstdlib>
#include <utility>

namespace ringfall {
namespace {

// Cost grows linearly from 1 times at easy_slope to 3 times at cliff_slope.
Cost sloped_cost(Cost level, std::int64_t rise_steps, Length cell_size) {
    const std::int64_t slope = rise_steps * height_step * one / cell_size;
    if (slope > cliff_slope) return impassable;
    return static_cast<Cost>(level +
                             scale(level, 2 * (slope - easy_slope), cliff_slope - easy_slope));
}

}  // namespace

std::vector<Cost> walking_costs(const MapLayers& layers) {
    std::vector<Cost> costs(layers.terrain.size());
    for (std::size_t i = 0; i < costs.size(); ++i) costs[i] = kind_of(layers.terrain[i]).cost;
    if (layers.heights.empty()) return costs;

    // A cell is as steep as its largest step to a side neighbour.
    const int easy_rise = times(layers.cell_size, easy_slope) / height_step;
    for (int row = 0; row < layers.rows; ++row) {
        const int up = row > 0 ? layers.columns : 0;
        const int down = row + 1 < layers.rows ? layers.columns : 0;
        for (int column = 0; column < layers.columns; ++column) {
            const int at = row * layers.columns + column;
            const auto step = [&](int to) {
                return std::abs(layers.heights[to] - layers.heights[at]);
            };
            const int left = column > 0 ? 1 : 0;
            const int right = column + 1 < layers.columns ? 1 : 0;
            const int rise =
                std::max({step(at - up), step(at + down), step(at - left), step(at + right)});
            if (rise > easy_rise) costs[at] = sloped_cost(costs[at], rise, layers.cell_size);
        }
    }
    return costs;
}

Map::Map(MapLayers layers)
    : layers_(std::move(layers)),
      per_cell_(layers_.cell_size),
      costs_(walking_costs(layers_)),
      regions_(costs_, layers_.columns, layers_.rows) {}

bool Map::on_mainland(Vec2 point) const {
    const Cell cell = cell_at(point);
    return contains(point) && walkable(cell) && regions_.at(cell) == regions_.mainland();
}

Length Map::ground_height(Vec2 point) const {
    if (layers_.heights.empty()) return 0;
    const Length side = cell_size();
    const Length x = std::clamp(point.x - side / 2, 0, (columns() - 1) * side);
    const Length y = std::clamp(point.y - side / 2, 0, (rows() - 1) * side);
    const Cell cell{per_cell_(x), per_cell_(y)};
    // Weights in 128ths keep the dividend within the Divider's range.
    const std::int64_t east = per_cell_((x - cell.column * side) * 128);
    const std::int64_t south = per_cell_((y - cell.row * side) * 128);
    const auto along_row = [&](int at) {
        return layers_.heights[at] * (128 - east) + layers_.heights[at + (east > 0 ? 1 : 0)] * east;
    };
    const int at = index_of(cell);
    const std::int64_t sum =
        along_row(at) * (128 - south) + along_row(at + (south > 0 ? columns() : 0)) * south;
    return narrow((sum * height_step) >> 14);
}

std::optional<Vec2> Map::nearest_in(Region region, Vec2 point) const {
    if (region == no_region) return std::nullopt;
    point = clamp(point);
    const Cell middle = cell_at(point);
    if (regions_.at(middle) == region) return point;

    std::optional<Vec2> best;
    const auto consider = [&](Cell cell) {
        if (!walkable(cell) || regions_.at(cell) != region) return;
        const Vec2 center = center_of(cell);
        if (!best || distance_squared(center, point) < distance_squared(*best, point))
            best = center;
    };
    for (int ring = 1; ring < std::max(columns(), rows()); ++ring) {
        if (best && within(*best, point, (ring - 1) * cell_size())) break;
        for (int i = -ring; i < ring; ++i) {
            consider({middle.column + i, middle.row - ring});
            consider({middle.column + ring, middle.row + i});
            consider({middle.column - i, middle.row + ring});
            consider({middle.column - ring, middle.row - i});
        }
    }
    return best;
}

}  // namespace ringfall
