#pragma once

#include "modes/pursuit/bots/turn.hpp"

namespace ringfall::pursuit {

// How far off an eagle's circle a chick may be and still be worth turning for.
inline Length slack_of(const Settings& rules) {
    return times(rules.capture_radius, percent(75));
}

// An eagle chooses among so many of the nearest chicks, and the one that it already hunts.
inline constexpr std::size_t most_prey = 32;

// The easiest chick or, if they have scattered, the first of the quickest order; none if all are
// caught. An eagle of a pack looks only in its own Voronoi cell, unless that is empty.
AgentId choose_prey(const Turn& turn, bool in_pack);

}  // namespace ringfall::pursuit
