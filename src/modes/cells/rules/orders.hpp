#pragma once

#include "modes/cells/state/world.hpp"

namespace ringfall::cells {

void apply_commands(World& world, std::span<const Command> commands);

}  // namespace ringfall::cells
