#pragma once

#include "engine/scenario/scenario.hpp"

namespace ringfall {

// Anywhere on the mainland and, where the map is wide enough, `margin` from its edge.
Vec2 random_place(const Map& map, Length margin, Random& random);

// A place for each agent: its entry's position, or else one from draw(), at least `gap` from all
// others if a few tries find one. Agents draw in shuffled order, so no slot gets the better places.
std::vector<Vec2> starting_places(const Scenario& scenario, Length gap, Random& random,
                                  const std::function<Vec2(AgentId)>& draw);

}  // namespace ringfall
