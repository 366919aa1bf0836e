#pragma once

#include "engine/scenario/look.hpp"
#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

Look look_of(const Settings& settings, const Scenario& scenario);

// The enemies are those that a look around finds.
Sight sight_of(const World& world, AgentId viewer, int directions);

}  // namespace ringfall::royale
