#pragma once

#include <limits>

#include "map/map.hpp"

namespace ringfall {

// Light cover (forest, buildings) is measured in what it takes to hide someone: `one` is a
// terrain's full sight_depth.
inline constexpr Ratio any_cover = std::numeric_limits<Ratio>::max();

struct Trace {
    bool stopped = false;
    Share reach = whole_way;  // where it stopped
    Ratio cover = 0;          // light cover passed until then
};

// Follows a segment that starts on the map until it meets a blocked cell, a wall, the ground, the
// map's edge or more light cover than `cover_limit`. Touching a blocked cell's corner is meeting
// it.
Trace trace(const Map& map, Vec3 from, Vec3 to, Ratio cover_limit = any_cover);

// The same as `!trace(map, eye, target, one).stopped`, and quicker.
bool in_sight(const Map& map, Vec3 eye, Vec3 target);

}  // namespace ringfall
