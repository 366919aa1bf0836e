#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

void open_zone(World& world);

// Moves the edge, and wounds those outside it.
void close_zone(World& world);

// Starts each phase that is due.
void announce_phases(World& world);

// The phase whose damage holds; null without a zone.
const Phase* damaging_phase(const World& world);

// When the edge starts to move, and when the next phase is due.
Tick shrink_tick(const World& world);
Tick phase_end_tick(const World& world);

// A point on the mainland, if possible inside the circle.
Vec2 random_ground_in(const Map& map, const Circle& circle, Random& random);

}  // namespace ringfall::royale
