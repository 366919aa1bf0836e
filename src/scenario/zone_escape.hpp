#pragma once

#include "scenario/game.hpp"

// Whether players on foot can stay inside the zone. `check` and `zones` both ask here. Ways are
// straight and over plain ground, in metres.

namespace ringfall {

// Of the fastest player, in m/s.
double sprint_speed(const Game& game);

// The seconds from a phase's announcement until its circle has closed.
double time_to_escape(const PhasePlan& phase, const Scenario& scenario);

// From the old edge to the new one if the circle closed on its own centre, which is the kindest
// case. It is the same in every seed.
double centred_way(const PhasePlan& phase, Vec2 map_size);

// To the new circle from the farthest point that is both in the old one and on the map.
double longest_way(const PhasePlan& phase, Vec2 map_size);

// For each phase that hurts and whose centred way is too long to sprint.
std::vector<std::string> fast_edge_warnings(const Game& game);

}  // namespace ringfall
