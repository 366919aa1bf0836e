#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// Whether the agent stands within reach of a thing on the ground, with no wall between.
bool can_touch(const World& world, const Agent& agent, Vec2 point, Length its_radius);

// Whether the agent has a gun, a task or a timer running.
bool is_busy(const World& world, const Agent& agent);

// Lists those, so that the phases after it can pass over all others.
void find_busy_agents(World& world);

// Starts a task if it is possible, and is not the one under way.
void start_task(World& world, Agent& agent, Task task, Id target);

void work_on_tasks(World& world);

// Boosts heal, shields recharge and the knocked down bleed.
void recover(World& world);

// Ends any task but reloading, which survives moving and being hit.
void interrupt_task(Agent& agent);

void put_weapon_away(Agent& agent);

}  // namespace ringfall::royale
