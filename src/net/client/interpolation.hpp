#pragma once

#include "net/client/picture.hpp"

namespace ringfall::net {

// A player as the picture shows it at one moment.
struct Glimpse {
    Player player;  // the version at or before the moment
    Vec2 position;
    Vec2 velocity;  // a second
};

// Between two versions it is interpolated, and after the last it goes on for a quarter of a second.
// Empty before the player came into sight, and after it left.
std::optional<Glimpse> glimpse_of(const Picture::Track& track, Moment moment,
                                  std::int32_t tick_rate);

}  // namespace ringfall::net
