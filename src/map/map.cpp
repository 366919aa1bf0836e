#include "map/map.hpp"

#include <cstdlib>
#include <utility>

#include "map/evenness.hpp"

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
      cells_per_length_(divide_up(std::int64_t{1} << 44, layers_.cell_size)),
      costs_(walking_costs(layers_)),
      evenness_(find_evenness(costs_, layers_.columns, layers_.rows)),
      mainland_(costs_.size()),
      regions_(costs_, layers_.columns, layers_.rows),
      skyline_(layers_),
      dearest_open_(has_walls() ? kind_of(Terrain::building).cost - 1 : UINT8_MAX),
      block_columns_(narrow(divide_up(columns(), Slab::cells))),
      walled_blocks_(block_columns_ * divide_up(rows(), Slab::cells)) {
    if (has_walls()) note_walls();
    note_open_ground();
    for (const Regions::Run& run : regions_.runs()) {
        if (run.region != regions_.mainland()) continue;
        for (int column = run.begin; column < run.end; ++column)
            mainland_.add(index_of({column, run.row}));
    }
}

// No ground is even across a wall, though it may cost the same on both sides.
void Map::note_walls() {
    for (int row = 0; row < rows(); ++row) {
        for (int column = 0; column < columns(); ++column) {
            if (walls_of({column, row}) == no_walls) continue;
            walled_blocks_.add(row / Slab::cells * block_columns_ + column / Slab::cells);
            for (int down = -most_evenness; down <= most_evenness; ++down) {
                for (int across = -most_evenness; across <= most_evenness; ++across) {
                    const Cell near{column + across, row + down};
                    if (!contains(near)) continue;
                    const auto rings =
                        static_cast<std::uint8_t>(std::max(std::abs(across), std::abs(down)));
                    evenness_[index_of(near)] = std::min(evenness_[index_of(near)], rings);
                }
            }
        }
    }
}

void Map::note_open_ground() {
    const int width = columns();
    const Cost dearest = dearest_open_;
    std::vector<std::uint8_t> open_column(width);  // the cell, and those above and below it
    std::uint8_t* const open = open_column.data();
    // The last column and row may be cut short by the map's edge.
    for (int row = 1; row + 2 < rows(); ++row) {
        const Cost* const cost = &costs_[index_of({0, row})];
        std::uint8_t* const flags = &evenness_[index_of({0, row})];
        for (int x = 0; x < width; ++x) {
            const auto rank = [&](int at) { return static_cast<Cost>(cost[at] - 1); };
            open[x] =
                std::max({rank(x - width), rank(x), rank(x + width)}) < dearest ? open_around : 0;
        }
        for (int x = 1; x + 2 < width; ++x) flags[x] |= open[x - 1] & open[x] & open[x + 1];
    }
}

bool Map::all_open(Cell first, Cell last) const {
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            if (!is_open(cost({column, row}))) return false;
        }
    }
    return true;
}

Length Map::ground_height(Vec2 point) const {
    if (layers_.heights.empty()) return 0;
    const Length side = cell_size();
    // In 65,536ths of a cell from the first centre.
    const auto place = [&](Length coordinate, int cells) {
        return (std::clamp(coordinate - side / 2, 0, (cells - 1) * side) * cells_per_length_) >> 28;
    };
    const std::int64_t x = place(point.x, columns());
    const std::int64_t y = place(point.y, rows());
    const std::int64_t east = x & 0xFFFF;
    const std::int64_t south = y & 0xFFFF;
    const auto along_row = [&](int at) {
        const std::int64_t west = layers_.heights[at];
        return (west << 16) + (layers_.heights[at + (east > 0 ? 1 : 0)] - west) * east;
    };
    const int at = index_of({narrow(x >> 16), narrow(y >> 16)});
    const std::int64_t north = along_row(at);
    const std::int64_t sum =
        (north << 16) + (along_row(at + (south > 0 ? columns() : 0)) - north) * south;
    return narrow((sum * height_step + (std::int64_t{1} << 31)) >> 32);
}

std::optional<Vec2> Map::nearest_in(Region region, Vec2 point) const {
    if (region == no_region) return std::nullopt;
    point = clamp(point);
    const Cell middle = cell_at(point);
    if (region_at(middle) == region) return point;

    std::optional<Vec2> best;
    const auto consider = [&](Cell cell) {
        if (!walkable(cell) || region_at(cell) != region) return;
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
