#pragma once

#include "modes/cells/bots/hunt.hpp"

// How the hunter closes on a cell that it can eat.

namespace ringfall::cells {

// Just ahead of the prey. With a mate on the chase it is further ahead, to cut it off, and out to
// the side until the two come at it at right angles.
Vec2 place_to_meet(const Hunt& hunt, const Sighting& prey);

// The way to split, if the thrown half would catch prey that is worth it and both would be safe.
std::optional<Angle> pounce(const Hunt& hunt);

}  // namespace ringfall::cells
