#pragma once

#include "engine/control/reason.hpp"
#include "modes/cells/bots/compass.hpp"
#include "modes/cells/bots/hunt.hpp"

namespace ringfall::cells {

// What each direction is worth, in millionths of the agent's mass. `course` is the one it is on.
Scores hunter_scores(const Hunt& hunt, int course);

// The most urgent concern without which it would choose another direction.
Reason hunter_reason(const Hunt& hunt, int course);

}  // namespace ringfall::cells
