#pragma once

#include "modes/royale/state/world.hpp"

// Solid bodies. Each takes its step as if it were alone, and those that then overlap are parted.

namespace ringfall::royale {

// The body is on foot, and may touch a body or a vehicle in this tick.
void note_crowded(World& world, AgentId agent);

// For a body on foot that has a new step. Ends its glide before it could touch a body or a parked
// vehicle, and notes it as crowded if that may be in this tick. Of any two bodies, the one whose
// step is newer has thus allowed for the other.
void foresee_contacts(World& world, int slot);

// Makes the walkers nearby look ahead again.
void note_parked_vehicle(World& world, Vec2 position);

// Pushes the crowded out of each other, and out of vehicles.
void part_bodies(World& world);

}  // namespace ringfall::royale
