#pragma once

#include "map/map.hpp"

// The walls of houses, as bodies and rays meet them. They stand on the edges between cells, and
// have no thickness.

namespace ringfall {

inline Length opening_width(const Map& map) {
    return std::min(widest_opening, map.cell_size());
}

// The whole of one side of a cell.
inline Box line_of(const Map& map, Cell cell, CellSide side) {
    const Length size = map.cell_size();
    const Vec2 low =
        map.corner_of(cell) + Vec2{side == east_side ? size : 0, side == south_side ? size : 0};
    return {low, low + (side % 2 == 0 ? Vec2{0, size} : Vec2{size, 0})};
}

// What is left of such a line on either side of its opening.
inline std::array<Box, 2> jambs_of(const Map& map, const Box& line) {
    const Length width = (map.cell_size() - opening_width(map)) / 2;
    const Vec2 jamb = line.low.x == line.high.x ? Vec2{0, width} : Vec2{width, 0};
    return {Box{line.low, line.low + jamb}, Box{line.high - jamb, line.high}};
}

// Calls visit(Box) for each stretch that stops a body, of these walls around a cell.
template <class Visit>
void for_each_wall(const Map& map, Cell cell, CellWalls walls, Visit&& visit) {
    while (walls != no_walls) {
        const CellSide side = std::countr_zero(walls) / 2;
        const Box line = line_of(map, cell, side);
        if (edge_at(walls, side) != Edge::door) {
            visit(line);
        } else if (map.cell_size() > widest_opening) {
            for (const Box& jamb : jambs_of(map, line)) visit(jamb);
        }
        walls = with_edge(walls, side, Edge::open);
    }
}

template <class Visit>
void for_each_wall(const Map& map, Cell cell, Visit&& visit) {
    for_each_wall(map, cell, map.walls_of(cell), visit);
}

// Whether a disc that moves straight meets a wall of this cell.
bool runs_into_wall(const Map& map, Cell cell, Vec2 from, Vec2 to, Length radius);

// A quick test from above, for a segment that starts beside a wall. True if within a room's width
// it meets a wall, or a window or door beside its opening. A window's opening stops it too if
// `least_passage` is a door. False says nothing.
bool is_walled_in(const Map& map, Vec2 from, Vec2 to, Edge least_passage);

// Whether a room that either end is in hides the two from each other. Heights are not read, since
// no line between people on the ground climbs over a wall so soon, unless it leads up a cliff.
inline bool is_hidden_by_room(const Map& map, Vec2 a, Vec2 b) {
    return is_walled_in(map, a, b, Edge::window) || is_walled_in(map, b, a, Edge::window);
}

// Where a segment that starts on the map first meets a wall. It passes through doors and windows.
std::optional<Share> first_wall_hit(const Map& map, Vec3 from, Vec3 to);

}  // namespace ringfall
