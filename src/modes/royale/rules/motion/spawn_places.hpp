#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// For each agent: its given position, or else a place beside its mates. Teams take the map's spawn
// points in a random order or, if it has none, random ground inside the zone.
std::vector<Vec2> draw_spawn_places(World& world);

// Beside the beacon, if it is not none.
Vec2 draw_redeploy_place(World& world, AgentId agent, Id beacon);

}  // namespace ringfall::royale
