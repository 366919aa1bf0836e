#pragma once

#include "modes/pursuit/world.hpp"

namespace ringfall::pursuit {

// One tick.
void step(World& world, std::span<const Command> commands);

}  // namespace ringfall::pursuit
