#pragma once

#include "net/client/snapshot.hpp"

namespace ringfall::net {

// A player as the snapshot shows it at one moment.
struct InterpolatedPlayer {
    Player player;  // the version at or before the moment
    Vec2 position;
    Vec2 velocity;  // a second
};

// Between two versions it is interpolated, and after the last it goes on for a quarter of a second.
// Empty before the player came into sight, and after it left.
std::optional<InterpolatedPlayer> interpolate(const ClientSnapshot::Track& track, Moment moment,
                                              std::int32_t tick_rate);

}  // namespace ringfall::net
