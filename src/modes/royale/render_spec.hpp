#pragma once

#include "engine/scenario/render_spec.hpp"
#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

RenderSpec render_spec_of(const Settings& settings, const Scenario& scenario);

// The enemies are those that a look around finds.
Sight sight_of(const World& world, AgentId viewer, int directions);

}  // namespace ringfall::royale
