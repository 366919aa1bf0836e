#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// Draws how many crates fall in a phase of this length, and when.
void schedule_airdrops(World& world, Tick phase_ticks);

// Somewhere in the next circle.
void release_airdrop(World& world);

// As near to the place as the safe area allows.
void call_airdrop(World& world, Vec2 place, AgentId caller);

// Crates fall, land, and are watched for a contest.
void lower_crates(World& world);

const Crate* find_crate(const World& world, Id id);
void open_crate(World& world, Id id, AgentId opener);

}  // namespace ringfall::royale
