#pragma once

#include "modes/pursuit/bots/turn.hpp"

// How an eagle gets past a hen.

namespace ringfall::pursuit {

// How soon the hen could have her wings over a place. A turn costs her time, so her control is
// weakest behind her.
Seconds time_to_close(const Sighting& hen, Length wing, Vec2 place);

// Straight for the goal if the hen's wings are not in the way, and otherwise along their tangent on
// one side: 1 toward greater angles, -1 the other, 0 the shorter.
Angle course_round(const Sighting& eagle, const Sighting& hen, Length wing, Vec2 goal, int side);

// The course that a gambit takes now.
Angle course_of(const Gambit& gambit, const Sighting& eagle, const Sighting& hen, Length wing,
                Vec2 goal);

// Rehearses each gambit against a hen that keeps between the eagle and her last chick. The best
// one catches a chick soonest or, if none does, leads to where her control of one is weakest.
Gambit best_gambit(const Turn& turn, std::size_t hen, const Gambit& current);

}  // namespace ringfall::pursuit
