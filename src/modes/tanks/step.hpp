#pragma once

#include "modes/tanks/world.hpp"

namespace ringfall::tanks {

// One tick.
void step(World& world, std::span<const Command> commands);

void launch_scripted_bullets(World& world);

}  // namespace ringfall::tanks
