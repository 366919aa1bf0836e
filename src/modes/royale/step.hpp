#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// Makes the state of tick 0.
void set_up(World& world);

void step(World& world, std::span<const Command> commands);

// Beacons and lifts stand where the scenario says, also in a state that a fork takes over.
void place_fixtures(World& world);

}  // namespace ringfall::royale
