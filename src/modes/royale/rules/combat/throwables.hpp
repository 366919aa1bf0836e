#pragma once

#include "modes/royale/state/commands.hpp"
#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

void throw_item(World& world, Agent& agent, const Throw& order);
void fly_grenades(World& world);

// Fire wounds those who stand in it; spent smoke and fire vanish.
void burn(World& world);

// Whether smoke hides one point from the other.
bool smoke_between(const World& world, Vec3 eye, Vec3 target);

}  // namespace ringfall::royale
