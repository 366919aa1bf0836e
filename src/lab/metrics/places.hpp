#pragma once

#include <string>

#include "engine/scenario/scenario.hpp"

namespace ringfall::lab {

// The towns that reports name, "town 1" first: the ten largest. Too few land in any other for its
// rate of winning to mean much.
std::vector<Circle> named_towns(const Map& map);

// "town 3", "smaller towns" or "countryside"; empty on a map without towns.
std::string place_name(const Map& map, std::span<const Circle> named, Vec2 point);

// A scenario's places without the towns that the generator named.
std::span<const Place> authored_places(const Scenario& scenario);

// The place that a point counts to. A generated town takes nothing from a place that it overlaps.
std::optional<std::size_t> counted_place(const Scenario& scenario, Vec2 point);

// The share of the map's land that counts to each place, estimated on a grid.
std::vector<double> land_shares(const Scenario& scenario);

}  // namespace ringfall::lab
