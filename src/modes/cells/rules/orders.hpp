#pragma once

#include "modes/cells/state/world.hpp"

namespace ringfall::cells {

void obey(World& world, std::span<const Command> commands);

}  // namespace ringfall::cells
