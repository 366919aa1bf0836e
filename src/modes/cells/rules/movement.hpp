#pragma once

#include "modes/cells/state/world.hpp"

namespace ringfall::cells {

// Gives each cell its step for this tick, which ends on the map.
void steer_cells(World& world);

// Moves them by one of the equal parts of their steps. Cells with `first_new` or a later id came to
// be in this tick's meals, and wait for the next.
void move_cells(World& world, int part, int parts, Id first_new);

}  // namespace ringfall::cells
