#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// Fills the table of lifts from the scenario.
void place_lifts(World& world);

// If the agent stands within reach of an end at which the lift can be boarded.
void board_lift(World& world, Agent& agent, Id id);

// Sets this tick's step and altitude, and puts the agent down at the far end.
void carry_on_lift(World& world, Agent& agent, int slot);

// The agent lets go, and comes down on the nearest ground.
void fall_off_lift(World& world, Agent& agent);

}  // namespace ringfall::royale
