#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

void move_bodies(World& world);

// Call it after any change to where, whether or how fast an agent moves.
void steer_anew(World& world, AgentId agent);

void stop_moving(World& world, Agent& agent);

}  // namespace ringfall::royale
