#pragma once

#include <functional>

#include "engine/control/bots.hpp"
#include "engine/state/result.hpp"

namespace ringfall {

// Called at tick 0 with no commands, then after each step with the commands that it played.
using Watcher = std::function<void(const Match&, std::span<const Command>)>;

// Plays a whole match. Every command of the program plays its matches here.
MatchResult play(const Scenario& scenario, Bots& bots, Seed seed, const Watcher& watch = {});

// Plays a match on from where it is to its end, and returns the agent-ticks that took.
std::int64_t play_on(Match& match, Bots& bots, const Watcher& watch = {});

}  // namespace ringfall
