#pragma once

#include "modes/pursuit/bots/turn.hpp"

namespace ringfall::pursuit {

// Any bird's way to a point.
Steer go_to(const Turn& turn, Vec2 point);

// The part of the roster with a hen's chicks: those after her or, if there are none, those before
// the first hen. It ends with her last chick, and may have eagles in between.
std::span<const Sighting> brood_of(const Observation& view, std::size_t hen);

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
