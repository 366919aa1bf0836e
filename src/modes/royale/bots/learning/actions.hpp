#pragma once

#include "modes/royale/bots/learning/spaces.hpp"
#include "modes/royale/settings/settings.hpp"

// What a learner's choices mean. They draw only on its own state and on the targets that it saw.

namespace ringfall::royale::learning {

struct Actor {
    const Settings& rules;
    const Map& map;
    const Agent& self;
    const Kit& kit;
    const Physique& physique;
    Vec3 eye;
    const Targets& targets;
};

// Where a choice of the part "move" leads by the router; nothing if it names no place now.
std::optional<Vec2> goal_of(const Actor& actor, int choice, Cell square = {});

// The command of a choice of the part "fire" or "use"; nothing if it cannot be done now.
std::optional<Command> fire_command(const Actor& actor, int choice);
std::optional<Command> use_command(const Actor& actor, int choice);

}  // namespace ringfall::royale::learning
