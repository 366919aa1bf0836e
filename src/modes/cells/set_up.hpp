#pragma once

#include "modes/cells/state/world.hpp"

namespace ringfall::cells {

// Places the agents, and then the food.
void set_up(World& world);

}  // namespace ringfall::cells
