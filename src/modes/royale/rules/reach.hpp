#pragma once

#include "map/trace.hpp"
#include "modes/royale/settings/settings.hpp"

namespace ringfall::royale {

// Whether no wall stands between a player and a thing on the ground. Bots ask it too, before they
// stop to reach for something.
inline bool has_clear_reach(const Map& map, Vec3 eye, Vec2 thing) {
    return !trace(map, eye, map.above_ground(thing, chest_height)).stopped;
}

}  // namespace ringfall::royale
