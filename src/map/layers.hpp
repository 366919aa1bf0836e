#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "core/hash.hpp"
#include "map/edge.hpp"
#include "map/places.hpp"
#include "map/terrain.hpp"

namespace ringfall {

inline constexpr Length max_map_side = metres(16'384);
inline constexpr int max_cells_per_side = 4096;
inline constexpr std::size_t max_map_points = 100'000;  // of each kind, in an imported map
inline constexpr Length min_cell_size = centimetres(10);
inline constexpr Length max_cell_size = metres(256);
inline constexpr Length default_cell_size = metres(4);
inline constexpr Length height_step = centimetres(5);

// A map as it is drawn, generated or imported, and as a replay stores it.
struct MapLayers {
    Vec2 size;  // the last column and row may reach past it
    Length cell_size = default_cell_size;
    int columns = 0;
    int rows = 0;
    std::vector<Terrain> terrain;        // row by row
    std::vector<std::uint16_t> heights;  // at cell centres, in height_steps; empty if level
    std::vector<Circle> towns;
    std::vector<Vec2> spawn_points;
    std::vector<Vec2> loot_points;
    std::vector<CellWalls> walls;  // row by row, and made from the terrain; empty without any
    std::vector<Place> places;  // the file's or the generator's; not hashed. See Scenario::places.

    friend bool operator==(const MapLayers&, const MapLayers&) = default;
};

// Level, plain ground. Fails beyond the limits above, before allocating.
MapLayers flat_layers(Vec2 size, Length cell_size);
MapLayers flat_layers(std::int64_t columns, std::int64_t rows, Length cell_size);

// One string a row, one terrain symbol a cell.
MapLayers drawn_layers(std::span<const std::string> rows, Length cell_size);

Hash hash_of(const MapLayers& layers);

}  // namespace ringfall
