#pragma once

#include "engine/bots/roaming.hpp"
#include "engine/control/reason.hpp"
#include "modes/tanks/bots/dodging.hpp"
#include "modes/tanks/bots/driving.hpp"

namespace ringfall::tanks {

struct Mind : SmallModeMind {
    int depth = max_search_depth;  // the first decision is the deepest allowed
    Vec2 corner;                   // of its way round a wall
    Tick corner_until = 0;
};

// What a tank does in one tick.
struct Action {
    Move move = Move::stay;
    bool fire = false;
    Reason reason = idle_reason;
};

// Among the allowed moves, aims at the nearest enemy and closes in.
Action attack(const Scenario& scenario, const Observation& view, const Tank& tank, MoveSet allowed,
              Mind& mind, Wayfinder& wayfinder);

}  // namespace ringfall::tanks
