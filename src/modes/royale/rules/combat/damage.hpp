#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// Wounds everyone and damages every vehicle in the radius, less with distance and light cover, and
// not at all behind a wall or a hill.
void blast(World& world, const Circle& area, Health damage, AgentId attacker, KindId weapon);

// Takes this tick's wounds through shields and armour, then knocks down or kills.
void apply_wounds(World& world);

}  // namespace ringfall::royale
