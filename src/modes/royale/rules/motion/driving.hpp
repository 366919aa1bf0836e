#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// Steers and moves each vehicle that is ridden or rolling, as if no other were there.
void drive_vehicles(World& world);

}  // namespace ringfall::royale
