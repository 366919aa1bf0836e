#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// The circle that a phase ends on. It takes one draw from the zone's stream however many places it
// tries, so a change to one phase leaves the luck of the others alone.
Circle draw_circle(const Circles& circles, const Phase& phase, const Circle& before, const Map& map,
                   Random& stream, const Bodies* players = nullptr);

// A seed's whole zone, as if nobody played.
std::vector<PhasePlan> plan_phases(const Circles& circles, const Scenario& scenario, Seed seed);

}  // namespace ringfall::royale
