#pragma once

#include "modes/cells/state/world.hpp"

namespace ringfall::cells {

void eat(World& world);

}  // namespace ringfall::cells
