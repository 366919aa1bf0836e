#pragma once

#include "sim/cells/observation.hpp"
#include "sim/scenario.hpp"

namespace ringfall::cells {

// The match must be of this mode.

Tick tick_of(const Match& match);

// Fills in what the agent knows of itself, up to `own`. False if it is dead.
bool feel(const Match& match, AgentId agent, Observation& out);

// Fills in the rest, after feel().
void look_around(const Match& match, Observation& out);

Sight sight_of(const Match& match, AgentId viewer, int directions);

}  // namespace ringfall::cells
