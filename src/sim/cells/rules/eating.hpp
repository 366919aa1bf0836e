#pragma once

#include "sim/cells/world.hpp"

namespace ringfall::cells {

void eat(World& world);

}  // namespace ringfall::cells
