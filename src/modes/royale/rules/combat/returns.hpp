#pragma once

#include "modes/royale/state/world.hpp"

// Which of the dead return, and when.

namespace ringfall::royale {

// Fills the table of beacons from the scenario. Those that it has keep their counts of calls.
void place_beacons(World& world);

// For one who has just died: if it may return, it starts its delay or waits for a beacon.
void plan_return(World& world, Agent& agent);

// Whether the beacon works, and a mate of the agent waits for it.
bool can_call_mates(const World& world, AgentId agent, Id beacon);

void call_mates(World& world, AgentId agent, Id beacon);

// With `needs_mate`, a wiped team loses the returns that it was waiting for.
void cancel_lost_returns(World& world);

bool is_wiped(const World& world, TeamId team);

}  // namespace ringfall::royale
