#pragma once

#include "modes/royale/bots/turn.hpp"

namespace ringfall::royale {

// Runs in a new direction every few seconds, and now and then fires into the blue.
void wander(Turn& turn);

// Goes to each point in turn: straight, sliding along walls, or else by a route.
void visit_points(Turn& turn, std::span<const Vec2> points, bool routed);

}  // namespace ringfall::royale
