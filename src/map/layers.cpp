#include "map/layers.hpp"

#include <algorithm>

#include "core/decimal.hpp"
#include "core/error.hpp"

namespace ringfall {
namespace {

Terrain drawn_terrain(std::string_view text, std::size_t row, std::size_t column) {
    for (std::size_t kind = 0; kind < terrain_kinds.size(); ++kind) {
        if (text.substr(column, 1) == terrain_kinds[kind].symbol) return static_cast<Terrain>(kind);
    }
    std::string legend;
    for (const TerrainKind& kind : terrain_kinds) {
        legend += fmt::format("{}'{}' {}", legend.empty() ? "" : ", ", kind.symbol, kind.name);
    }
    const auto byte = static_cast<std::uint8_t>(text[column]);
    const std::string found = byte >= ' ' && byte <= '~'
                                  ? fmt::format("'{}'", text.substr(column, 1))
                                  : fmt::format("byte 0x{:02x}", byte);
    fail("row {}, column {}: found {}; allowed: {}", row, column, found, legend);
}

}  // namespace

MapLayers flat_layers(std::int64_t columns, std::int64_t rows, Length cell_size) {
    if (cell_size < min_cell_size || cell_size > max_cell_size) {
        fail("found cells of {} m; allowed: {} to {} m", to_decimal(cell_size),
             to_decimal(min_cell_size), to_decimal(max_cell_size));
    }
    if (std::min(columns, rows) < 1 || std::max(columns, rows) > max_cells_per_side) {
        fail("found a map of {} x {} cells; allowed: 1 to {} a side", columns, rows,
             max_cells_per_side);
    }
    if ((std::max(columns, rows) - 1) * cell_size >= max_map_side) {
        fail("found a map of {} x {} m; allowed: up to {} m a side",
             to_decimal(columns * cell_size), to_decimal(rows * cell_size),
             to_decimal(max_map_side));
    }
    return {.size = {narrow(columns * cell_size), narrow(rows * cell_size)},
            .cell_size = cell_size,
            .columns = narrow(columns),
            .rows = narrow(rows),
            .terrain = std::vector<Terrain>(columns * rows, Terrain::plain)};
}

MapLayers flat_layers(Vec2 size, Length cell_size) {
    const Length cell = std::max(cell_size, 1);
    MapLayers layers = flat_layers(divide_up(size.x, cell), divide_up(size.y, cell), cell_size);
    layers.size = size;
    return layers;
}

MapLayers drawn_layers(std::span<const std::string> rows, Length cell_size) {
    const std::size_t columns = rows.empty() ? 0 : rows.front().size();
    MapLayers layers = flat_layers(static_cast<std::int64_t>(columns), std::ssize(rows), cell_size);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            const Terrain terrain = drawn_terrain(rows[row], row, column);
            if (column < columns) layers.terrain[row * columns + column] = terrain;
        }
        if (rows[row].size() != columns) {
            fail("row {}: found {} cells; allowed: {}, as in row 0", row, rows[row].size(),
                 columns);
        }
    }
    return layers;
}

Hash hash_of(const MapLayers& layers) {
    std::vector<std::int32_t> numbers{layers.size.x, layers.size.y, layers.cell_size};
    numbers.push_back(narrow(std::ssize(layers.towns)));
    for (const Circle& town : layers.towns) {
        numbers.insert(numbers.end(), {town.center.x, town.center.y, town.radius});
    }
    for (const auto* points : {&layers.spawn_points, &layers.loot_points}) {
        numbers.push_back(narrow(std::ssize(*points)));
        for (const Vec2 point : *points) numbers.insert(numbers.end(), {point.x, point.y});
    }
    const std::span terrain{reinterpret_cast<const std::uint8_t*>(layers.terrain.data()),
                            layers.terrain.size()};
    const Hash ground = hash_of(layers.heights, hash_of(terrain, hash_of(numbers)));
    return layers.walls.empty() ? ground : hash_of(std::span(layers.walls), ground);
}

}  // namespace ringfall
