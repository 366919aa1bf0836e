#pragma once

#include "modes/cells/state/world.hpp"

namespace ringfall::cells {

// Each cell eats what has its centre inside it. Larger cells go first.
void eat(World& world);

}  // namespace ringfall::cells
