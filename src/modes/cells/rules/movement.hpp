#pragma once

#include "modes/cells/state/world.hpp"

namespace ringfall::cells {

void move_cells(World& world);

}  // namespace ringfall::cells
