#pragma once

#include "core/random.hpp"
#include "map/layers.hpp"

namespace ringfall {

// Replays name the revision that made their island. Any change to what a seed gives needs a new
// one, and a flag in revision.hpp.
inline constexpr int island_revision = 2;

inline constexpr Length min_island_side = metres(500);
inline constexpr Length max_island_cell_size = metres(16);

struct IslandOptions {
    Vec2 size;
    Length cell_size = default_cell_size;
    Seed seed = 1;
    int revision = island_revision;

    friend bool operator==(const IslandOptions&, const IslandOptions&) = default;
};

// All walkable ground is connected. Towns come largest first, each with its centre on that ground.
MapLayers generate_island(const IslandOptions& options);

}  // namespace ringfall
