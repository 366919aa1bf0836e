#pragma once

#include "modes/cells/state/world.hpp"

namespace ringfall::cells {

// Fills the tables of pellets and viruses. The cells must be indexed, since viruses avoid them.
void place_first_food(World& world);

// What was eaten long enough ago comes back in another place.
void regrow_food(World& world);

}  // namespace ringfall::cells
