#pragma once

#include "bots/cells/compass.hpp"
#include "bots/cells/hunt.hpp"

namespace ringfall::cells {

// What each direction is worth, in millionths of the agent's mass. `course` is the one it is on.
Scores hunter_scores(const Hunt& hunt, int course);

}  // namespace ringfall::cells
