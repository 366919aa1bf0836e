#include "grounds.hpp"

#include <cmath>
#include <set>

#include "support/files.hpp"

using namespace ringfall;

namespace testing {
namespace {

std::optional<double> step_cost(const Map& map, Cell from, Cell to) {
    const int across = to.column - from.column;
    const int down = to.row - from.row;
    if (from == to || std::abs(across) > 1 || std::abs(down) > 1) return std::nullopt;
    for (const Cell cell : {from, to, Cell{to.column, from.row}, Cell{from.column, to.row}}) {
        if (!map.walkable(cell)) return std::nullopt;
    }
    const auto edge_between = [&](Cell a, Cell b) {
        const bool in_row = a.row == b.row;
        const Cell first{std::min(a.column, b.column), std::min(a.row, b.row)};
        return edge_at(map.walls_of(first), in_row ? east_side : south_side);
    };
    if (across == 0 || down == 0) {
        const Edge edge = edge_between(from, to);
        if (edge == Edge::wall || edge == Edge::window) return std::nullopt;
    } else {
        for (const Cell side : {Cell{to.column, from.row}, Cell{from.column, to.row}}) {
            if (edge_between(from, side) != Edge::open || edge_between(side, to) != Edge::open)
                return std::nullopt;
        }
    }
    return std::sqrt(across * across + down * down) * map.cost(to) / 10;
}

}  // namespace

Map random_map(Random& random, int columns, int rows, Length cell_size) {
    MapLayers layers = flat_layers(columns, rows, cell_size);
    const int area = columns * rows;
    const int kinds = static_cast<int>(terrain_kinds.size());
    for (int patches = random.below(area / 40 + 2); patches > 0; --patches) {
        const auto terrain = static_cast<Terrain>(random.below(kinds));
        const int left = random.below(columns);
        const int top = random.below(rows);
        const int width = random.between(1, 16);
        const int height = random.between(1, 32 / width);
        for (int row = top; row < std::min(top + height, rows); ++row) {
            for (int column = left; column < std::min(left + width, columns); ++column) {
                layers.terrain[row * columns + column] = terrain;
            }
        }
    }
    const Ratio clutter = percent(std::max(random.between(-20, 30), 0));
    for (Terrain& terrain : layers.terrain) {
        if (random.chance(clutter)) terrain = Terrain::blocked;
    }
    layers.terrain[0] = Terrain::plain;
    if (random.chance(percent(25))) {
        for (int i = 0; i < area; ++i) {
            layers.heights.push_back(random.below(std::max(cell_size / height_step / 2, 1)));
        }
    }
    return Map(std::move(layers));
}

Map winding_map(int columns, int rows) {
    MapLayers layers = flat_layers(columns, rows, metres(1));
    for (int row = 1; row < rows; row += 2) {
        const int gap = row % 4 == 1 ? columns - 1 : 0;
        for (int column = 0; column < columns; ++column) {
            if (column != gap) layers.terrain[row * columns + column] = Terrain::blocked;
        }
    }
    return Map(std::move(layers));
}

Cell any_cell(const Map& map, Random& random) {
    const int index = random.below(map.columns() * map.rows());
    return {index % map.columns(), index / map.columns()};
}

Cell any_mainland_cell(const Map& map, Random& random) {
    return map.regions().mainland_cell(random.below(map.regions().mainland_cells()));
}

std::optional<double> checked_cost(const Map& map, const Path& path, Cell from, Cell to) {
    if (path.cells.empty() || path.cells.front() != from || path.cells.back() != to)
        return std::nullopt;
    double sum = 0;
    for (std::size_t i = 1; i < path.cells.size(); ++i) {
        const std::optional<double> step = step_cost(map, path.cells[i - 1], path.cells[i]);
        if (!step) return std::nullopt;
        sum += *step;
    }
    return sum;
}

std::vector<double> dijkstra(const Map& map, Cell from) {
    std::vector<double> costs(map.costs().size(), -1);
    std::set<std::pair<double, int>> open;
    if (map.walkable(from)) open.emplace(0, map.index_of(from));
    while (!open.empty()) {
        const auto [cost, index] = open.extract(open.begin()).value();
        if (costs[index] >= 0) continue;
        costs[index] = cost;
        const Cell cell{index % map.columns(), index / map.columns()};
        for (int i = 0; i < 9; ++i) {
            const Cell next{cell.column + i % 3 - 1, cell.row + i / 3 - 1};
            if (!map.contains(next) || costs[map.index_of(next)] >= 0) continue;
            if (const auto step = step_cost(map, cell, next))
                open.emplace(cost + *step, map.index_of(next));
        }
    }
    return costs;
}

std::vector<Sample> moving_ai_samples() {
    std::vector<Sample> samples;
    for (const std::string name :
         {"16room_000", "Berlin_0_256", "arena", "den520d", "random512-25-0"}) {
        const auto file = data_path("movingai/" + name + ".map");
        if (!file) return {};
        samples.push_back({name, Map(read_moving_ai_map(*file, metres(1))),
                           read_moving_ai_queries(file->string() + ".scen")});
    }
    return samples;
}

}  // namespace testing
