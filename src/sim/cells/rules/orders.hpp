#pragma once

#include "sim/cells/world.hpp"

namespace ringfall::cells {

void obey(World& world, std::span<const Command> commands);

}  // namespace ringfall::cells
