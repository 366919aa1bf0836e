#pragma once

#include "modes/pursuit/bots/turn.hpp"

namespace ringfall::pursuit {

// Any bird's way to a point.
Steer go_to(const Turn& turn, Vec2 point);

// The eagle that is nearest to the last chick of a brood. Null if there is no chick or no eagle.
const Sighting* threat_to(const Turn& turn, std::span<const std::size_t> brood);

// What a hen does about one eagle, with `count` chicks of which the last is at `tail`.
Steer guard_against(const Map& map, const Settings& rules, const Sighting& hen,
                    const Sighting& eagle, Vec2 tail, std::size_t count);

// A hen keeps between the nearest eagle and the last chick of her chain.
Steer guard(const Turn& turn);

// A chick keeps its place in the chain. With nobody to follow, it flees.
Steer follow(const Turn& turn);

// A chick runs for wherever the eagles will be farthest.
Steer flee(const Turn& turn);

}  // namespace ringfall::pursuit
