#pragma once

#include "modes/royale/bots/turn.hpp"

namespace ringfall::royale {

// Orders the next leg toward the goal, unless that order already stands. False once the bot is
// there or can get no nearer. A goal that has moved by less than `slack` keeps its route.
bool walk_to(Turn& turn, Vec2 goal, Gait gait, Length slack = 0);

// Whether that was because something stayed in its way.
bool has_given_up(const Walk& walk);

// Straight, whatever is in the way.
void step_to(Turn& turn, Vec2 point, Gait gait);

void stand(Turn& turn, Gait gait);

// Whether the bot can touch a thing on the ground from where it stands.
bool can_reach(const Turn& turn, Vec2 thing);

// Walks to the place of the errand. False from when it is reached.
bool pursue_errand(Turn& turn, Gait gait);

// Whether a bot with time on its hands may go there without trouble from the zone. Until it
// leaves for the next circle, that includes places outside it that are not too far off.
bool is_safe_outing(const Turn& turn, Vec2 place, Length longest = metres(150));

// How far from its leader a bot searches for loot.
Length looting_leash(const Turn& turn);

// The mate whose lead the bot follows; null if it leads, or is alone.
const Mate* leader_of(const Observation& view);

}  // namespace ringfall::royale
