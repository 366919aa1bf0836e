#pragma once

#include "sim/royale/world.hpp"

namespace ringfall::royale {

void fire_weapons(World& world);

}  // namespace ringfall::royale
