#pragma once

#include "sim/cells/world.hpp"

namespace ringfall::cells {

void move_cells(World& world);

}  // namespace ringfall::cells
