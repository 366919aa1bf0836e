#pragma once

#include "modes/cells/state/world.hpp"

namespace ringfall::cells {

void spawn_agents(World& world);
void sow(World& world);
void regrow(World& world);

}  // namespace ringfall::cells
