#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// A hitscan weapon's bullet hits at once; any other starts to fly in this tick.
void launch_bullet(World& world, Bullet bullet, Angle yaw, Angle pitch);

void launch_scripted_bullets(World& world);
void fly_bullets(World& world);

}  // namespace ringfall::royale
