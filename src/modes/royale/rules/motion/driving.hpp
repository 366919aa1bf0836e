#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// Steers, speeds up and moves each vehicle that is ridden or still rolling.
void drive_vehicles(World& world);

// Wounds those on foot whom a fast vehicle met in this tick.
void run_over(World& world);

// Wounds a rider for a sudden loss of this much speed.
void jolt(World& world, AgentId rider, Speed lost);

}  // namespace ringfall::royale
