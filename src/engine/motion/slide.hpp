#pragma once

#include "map/map.hpp"

namespace ringfall {

// What a body moves on. Every other cell is a wall to it.
enum class Medium : std::int32_t { ground, water };
inline constexpr std::array<std::string_view, 2> medium_names{"ground", "water"};

inline bool carries(const Map& map, Cell cell, Medium medium) {
    if (medium == Medium::ground) return map.walkable(cell);
    return map.contains(cell) && map.terrain(cell) == Terrain::water;
}

// Whether a disc stands clear of every wall.
bool fits(const Map& map, Vec2 center, Length radius, Medium medium = Medium::ground);

// Where a disc ends that moves on a map with no walls but its edge.
inline Vec2 keep_on_map(const Map& map, Vec2 from, Vec2 to, Length radius) {
    return {std::clamp(to.x, std::min(radius, from.x), std::max(map.size().x - radius, from.x)),
            std::clamp(to.y, std::min(radius, from.y), std::max(map.size().y - radius, from.y))};
}

// Where a disc ends that tries to move by `step`, sliding along walls and the map's edge. One that
// starts against a wall never gets deeper into it.
Vec2 slide(const Map& map, Vec2 from, Vec2 step, Length radius, Medium medium = Medium::ground);

// A place at or near `point` on the mainland where the disc fits, if the cells are wide enough.
Vec2 standing_room(const Map& map, Vec2 point, Length radius);

}  // namespace ringfall
