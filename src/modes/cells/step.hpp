#pragma once

#include "modes/cells/state/world.hpp"

namespace ringfall::cells {

// One tick.
void step(World& world, std::span<const Command> commands);

}  // namespace ringfall::cells
