#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "map/map.hpp"

namespace ringfall {

// An eighth of a turn from east toward south, so odd directions are diagonal.
using Direction = int;
inline constexpr int direction_count = 8;
inline constexpr std::array<Cell, direction_count> step_offsets{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

constexpr bool is_diagonal(Direction direction) {
    return (direction & 1) != 0;
}

constexpr Direction turned(Direction direction, int eighths) {
    return (direction + eighths) & 7;
}

constexpr Cell stepped(Cell cell, Direction direction, int count = 1) {
    const Cell offset = step_offsets[direction];
    return {cell.column + offset.column * count, cell.row + offset.row * count};
}

inline Direction direction_between(Cell from, Cell neighbour) {
    const Cell offset{neighbour.column - from.column, neighbour.row - from.row};
    return narrow(std::ranges::find(step_offsets, offset) - step_offsets.begin());
}

constexpr bool is_diagonal(Cell from, Cell neighbour) {
    return from.column != neighbour.column && from.row != neighbour.row;
}

// Whether a house's wall is in the way of a step between two cells of the map. A diagonal step
// needs all four edges at its corner to be open, since doors are in the middle of theirs.
inline bool is_walled_off(const Map& map, Cell from, Direction direction) {
    const CellWalls walls = map.walls_of(from);
    const CellSide side = direction / 2;
    if (!is_diagonal(direction))
        return edge_at(walls, side) == Edge::wall || edge_at(walls, side) == Edge::window;
    const CellWalls beyond = map.walls_of(stepped(from, direction));
    const CellSide next = (side + 1) % 4;
    return edge_at(walls, side) != Edge::open || edge_at(walls, next) != Edge::open ||
           edge_at(beyond, opposite(side)) != Edge::open ||
           edge_at(beyond, opposite(next)) != Edge::open;
}

inline bool can_step(const Map& map, Cell from, Direction direction) {
    const Cell to = stepped(from, direction);
    if (!map.walkable(to)) return false;
    return map.cost({to.column, from.row}) != impassable &&
           map.cost({from.column, to.row}) != impassable && !is_walled_off(map, from, direction);
}

// On open ground.
inline int steps_between(Cell a, Cell b) {
    return std::max(std::abs(a.column - b.column), std::abs(a.row - b.row));
}

// The length of the shortest eight-way path on open ground, given the lengths of the two steps.
template <class Integer>
Integer octile(Cell a, Cell b, Integer straight, Integer diagonal) {
    const int across = std::abs(a.column - b.column);
    const int down = std::abs(a.row - b.row);
    return std::max(across, down) * straight + std::min(across, down) * (diagonal - straight);
}

inline bool connected(const Map& map, Cell a, Cell b) {
    if (!map.contains(a) || !map.contains(b)) return false;
    const Region region = map.region_at(a);
    return region != no_region && region == map.region_at(b);
}

// The rounded cost that the hierarchy works in: tenths of a cell of plain ground.
using Effort = std::int32_t;

constexpr Effort step_effort(Cost entered, bool diagonal) {
    return diagonal ? (entered * 181 + 64) >> 7 : entered;
}

}  // namespace ringfall
