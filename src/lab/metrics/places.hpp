#pragma once

#include <string>

#include "map/map.hpp"

namespace ringfall::lab {

// The towns that reports name, "town 1" first: the ten largest. Too few land in any other for its
// rate of winning to mean much.
std::vector<Circle> named_towns(const Map& map);

// "town 3", "smaller towns" or "countryside"; empty on a map without towns.
std::string place_name(const Map& map, std::span<const Circle> named, Vec2 point);

}  // namespace ringfall::lab
