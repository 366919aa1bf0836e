#pragma once

#include "map/map.hpp"
#include "modes/tanks/rows.hpp"

namespace ringfall::tanks {

// What stops tanks: the map's edge, and every cell that is not walkable.
class Walls {
public:
    explicit Walls(const Map& map);

    // Whether the box is on the map and overlaps no wall. Touching one is allowed.
    bool clear(Vec2 low, Vec2 high) const;

    bool fits(Vec2 center, Length radius) const {
        return clear(center - Vec2{radius, radius}, center + Vec2{radius, radius});
    }

    // Only the ground that the move newly covers counts, so a tank put into a wall can leave it.
    bool allow(Vec2 center, Length radius, Move move, Length stride) const;

    // Those that allow() accepts.
    MoveSet open_moves(Vec2 center, Length radius, Length stride) const;

    // Where a bullet from a point on the map first meets a blocked cell or the edge, or else `to`.
    // It flies over water.
    Vec2 line_of_fire(Vec2 from, Vec2 to) const;

    const Map& map() const { return *map_; }

private:
    const Map* map_;
    // For each corner of a cell, the walls above it and to its left. Empty if there are none.
    std::vector<std::int32_t> sums_;
};

}  // namespace ringfall::tanks
