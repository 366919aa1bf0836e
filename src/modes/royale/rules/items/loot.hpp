#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

void scatter_loot(World& world);

// Puts one item of a tier on the ground, and ammunition beside a gun.
void roll_loot(World& world, std::int32_t tier, Vec2 position, Random& random);

}  // namespace ringfall::royale
