#pragma once

#include "modes/royale/state/world.hpp"

// Solid bodies. Each takes its step as if it were alone, and those that then overlap are parted.

namespace ringfall::royale {

// The body is on foot, and may touch a body or a vehicle in this tick.
void note_crowded(World& world, AgentId agent);

// For how many ticks, up to `most`, a body on foot can keep a step of this length, and be sure to
// touch no body and no parked vehicle. At 0, it is noted as crowded.
Tick ticks_without_contact(World& world, int slot, Length stride, Tick most);

// Something solid has appeared here, which walkers nearby have not allowed for.
void note_new_obstacle(World& world, Vec2 position);

// Pushes the crowded out of each other, and out of vehicles.
void part_bodies(World& world);

}  // namespace ringfall::royale
