#pragma once

#include <array>

#include "core/fixed.hpp"
#include "map/cell.hpp"

namespace ringfall {

// What stands between two cells. A door or a window is a wall with an opening in its middle.
enum class Edge : std::uint8_t { open, wall, window, door };

inline constexpr Length wall_height = metres(4);
inline constexpr Length widest_opening = centimetres(160);  // a smaller cell's is its whole side
inline constexpr Length opening_top = centimetres(240);
inline constexpr Length window_sill = centimetres(120);  // above the eyes of one who crouches

// A quarter of a turn from east toward south.
using CellSide = int;
inline constexpr CellSide east_side = 0;
inline constexpr CellSide south_side = 1;
inline constexpr CellSide west_side = 2;
inline constexpr CellSide north_side = 3;

constexpr CellSide opposite(CellSide side) {
    return side ^ 2;
}

constexpr Cell beside(Cell cell, CellSide side) {
    constexpr std::array<int, 4> eastward{1, 0, -1, 0};
    return {cell.column + eastward[side], cell.row + eastward[(side + 3) % 4]};
}

// The edges of one cell, in two bits for each side. Both cells of an edge have it.
using CellWalls = std::uint8_t;
inline constexpr CellWalls no_walls = 0;

constexpr Edge edge_at(CellWalls walls, CellSide side) {
    return static_cast<Edge>((walls >> (2 * side)) & 3);
}

constexpr CellWalls with_edge(CellWalls walls, CellSide side, Edge edge) {
    return static_cast<CellWalls>((walls & ~(3 << (2 * side))) | static_cast<int>(edge)
                                                                     << (2 * side));
}

}  // namespace ringfall
