#pragma once

#include <string>

#include "map/map.hpp"
#include "map/places.hpp"

namespace ringfall::lab {

// The towns that reports name, "town 1" first: the ten largest. Too few land in any other for its
// rate of winning to mean much.
std::vector<Circle> named_towns(const Map& map);

// "town 3", "smaller towns" or "countryside"; empty on a map without towns.
std::string place_name(const Map& map, std::span<const Circle> named, Vec2 point);

// The share of the map's land that counts to each place, estimated on a grid.
std::vector<double> land_shares(const Map& map, std::span<const Place> places);

}  // namespace ringfall::lab
