#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "map/map.hpp"

namespace testing {

using namespace ringfall;

inline Map drawn_map(const std::vector<std::string>& rows, Length cell_size = metres(1)) {
    return Map(drawn_layers(rows, cell_size));
}

// The terrain as it would be drawn in place, with '/' between rows.
inline std::string sketch_of(const MapLayers& layers) {
    std::string text;
    for (std::size_t i = 0; i < layers.terrain.size(); ++i) {
        if (i > 0 && i % layers.columns == 0) text += '/';
        text += kind_of(layers.terrain[i]).symbol;
    }
    return text;
}

// `clutter` of the cells are of any kind, and heights go up to `relief` steps.
inline MapLayers random_layers(Random& random, Length cell_size, Ratio clutter, int relief) {
    const int columns = random.between(1, 30);
    MapLayers layers = flat_layers(columns, random.between(1, 30), cell_size);
    for (Terrain& terrain : layers.terrain) {
        if (random.chance(clutter))
            terrain = static_cast<Terrain>(random.below(terrain_kinds.size()));
        if (relief > 0) layers.heights.push_back(random.between(0, relief));
    }
    return layers;
}

inline Vec2 random_point(Random& random, Vec2 size) {
    const Length x = random.between(0, size.x);
    return {x, random.between(0, size.y)};
}

// The textbook interpolation between cell centres.
inline double exact_height(const MapLayers& layers, double x, double y) {
    if (layers.heights.empty()) return 0;
    const Length half = layers.cell_size / 2;
    const double u = std::clamp((x - half) / layers.cell_size, 0.0, layers.columns - 1.0);
    const double v = std::clamp((y - half) / layers.cell_size, 0.0, layers.rows - 1.0);
    const int column = static_cast<int>(u);
    const int row = static_cast<int>(v);
    const int east = column + 1 < layers.columns ? 1 : 0;
    const int south = row + 1 < layers.rows ? layers.columns : 0;
    const std::uint16_t* at = &layers.heights[row * layers.columns + column];
    const double north_side = at[0] + (at[east] - at[0]) * (u - column);
    const double south_side = at[south] + (at[south + east] - at[south]) * (u - column);
    return (north_side + (south_side - north_side) * (v - row)) * height_step;
}

}  // namespace testing
