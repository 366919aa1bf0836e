#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// Records the bodies as they are before a step, and forgets those older than the window.
void remember_poses(World& world);

// The body as it was `delay` 256ths of a tick before this step began; empty if it was not there.
std::optional<Cylinder> past_pose(const World& world, AgentId agent, std::int32_t delay);

// In 256ths of a tick; 0 without lag compensation.
std::int32_t longest_view_delay(const World& world);

}  // namespace ringfall::royale
