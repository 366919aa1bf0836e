#pragma once

#include <optional>

#include "map/map.hpp"

namespace ringfall {

// The cost of walking a disc straight between two points of the map, as a length of plain ground,
// or empty if it would press more than a millimetre into an impassable cell or a wall. One that it
// touches at the start only stops it from coming closer.
std::optional<std::int64_t> straight_cost(const Map& map, Vec2 from, Vec2 to, Length radius);

// The point, moved within its cell until a disc of less than half a cell's radius can stand there.
Vec2 clear_of_walls(const Map& map, Vec2 point, Length radius);

}  // namespace ringfall
