#pragma once

#include "modes/cells/state/world.hpp"

namespace ringfall::cells {

void set_up(World& world);
void step(World& world, std::span<const Command> commands);

}  // namespace ringfall::cells
