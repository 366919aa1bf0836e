#pragma once

#include "modes/royale/bots/turn.hpp"

namespace ringfall::royale {

inline bool is_lifted(Turn& turn) {
    return turn.self().status == Status::lifted;
}

// The zipline or jump pad that brings the bot to the goal soonest, if any beats walking. It asks
// again at the far end, and so takes several in a row where each one saves time.
std::optional<LiftRide> quickest_lift(const Turn& turn, Vec2 goal, Gait gait);

}  // namespace ringfall::royale
