#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// Carries out the commands that the rules allow, in their order, and passes over all others.
void apply_commands(World& world, std::span<const Command> commands);

}  // namespace ringfall::royale
