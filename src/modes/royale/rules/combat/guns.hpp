#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

void fire_weapons(World& world);

}  // namespace ringfall::royale
