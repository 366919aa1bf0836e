#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

void spawn_agents(World& world);

// Knocks down or kills the victim of each wound, all at once.
void strike_down(World& world, std::span<const Wound> fatal);

void revive(World& world, Agent& agent, AgentId helper);

// Ends death cams, redeploys the dead and releases airdrops.
void run_due_timers(World& world);

void judge_outcome(World& world);

}  // namespace ringfall::royale
