#pragma once

#include "modes/pursuit/world.hpp"

namespace ringfall::pursuit {

// Puts the birds where the scenario says, and draws what it leaves open.
void set_up(World& world, Random& random);

}  // namespace ringfall::pursuit
