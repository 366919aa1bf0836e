#pragma once

#include "modes/royale/state/world.hpp"

// What happens when a vehicle meets something.

namespace ringfall::royale {

// Hurts a rider who loses this much speed at once.
void jolt(World& world, AgentId rider, Speed lost);

// Damages the vehicle, and jolts its riders.
void crash(World& world, const Vehicle& vehicle, Speed lost);

// Stops the vehicles that have just rolled where they meet others.
void collide_vehicles(World& world);

// Hurts those whom a fast vehicle has just hit, and notes all whom any vehicle touches as crowded.
void run_over(World& world);

}  // namespace ringfall::royale
