#pragma once

#include "engine/scenario/scenario.hpp"
#include "modes/cells/perception/observation.hpp"

namespace ringfall::cells {

// The match must be of this mode.

Tick tick_of(const Match& match);

// Fills in what the agent knows of itself, up to `own`. False if it is dead.
bool feel(const Match& match, AgentId agent, Observation& out);

// These fill in the rest, after feel(). A bot pays only for what it looks at.
void look_at_cells(const Match& match, Observation& out);
void look_at_pellets(const Match& match, Observation& out);
void look_at_viruses(const Match& match, Observation& out);

Sight sight_of(const Match& match, AgentId viewer, int directions);

}  // namespace ringfall::cells
