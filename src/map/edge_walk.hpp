#pragma once

#include <cstdlib>

#include "map/map.hpp"

namespace ringfall {

// Follows a segment over the edges between cells, as seen from above, on a map that has walls.
// Which edge comes first is decided exactly. At a corner it is the one between two rows.
class EdgeWalk {
public:
    // It starts in a cell that the segment passes. It ends at the map's edge, or once it is
    // `reach` from the segment's start along an axis.
    EdgeWalk(const Map& map, Vec2 from, Vec2 to, Cell cell, Vec2 reach)
        : map_(map),
          span_{std::abs(to.x - from.x), std::abs(to.y - from.y)},
          sign_{((to.x - from.x) >> 31) | 1, ((to.y - from.y) >> 31) | 1},
          walls_(&map.layers().walls[map.index_of(cell)]) {
        const Vec2 corner = map.corner_of(cell);
        const Length side = map.cell_size();
        gap_ = {pick(sign_.x < 0, from.x - corner.x, corner.x + side - from.x),
                pick(sign_.y < 0, from.y - corner.y, corner.y + side - from.y)};
        lead_ = Area{gap_.y} * span_.x - Area{gap_.x} * span_.y;
        const Vec2 room{pick(sign_.x < 0, from.x, map.size().x - from.x),
                        pick(sign_.y < 0, from.y, map.size().y - from.y)};
        limit_ = {std::min({reach.x, span_.x, room.x - 1}),
                  std::min({reach.y, span_.y, room.y - 1})};
    }

    Cell cell() const {
        const int index = narrow(walls_ - map_.layers().walls.data());
        return {index % map_.columns(), index / map_.columns()};
    }
    CellSide across() const { return 1 - sign_.x; }  // the sides by which it can leave a cell
    CellSide down() const { return 2 - sign_.y; }

    bool has_next() const { return lead_ > 0 ? gap_.x <= limit_.x : gap_.y <= limit_.y; }

    // These are about the edge that it crosses next.
    bool goes_across() const { return lead_ > 0; }
    bool is_at_corner() const { return lead_ == 0; }
    Edge edge() const { return edge_at(*walls_, goes_across() ? across() : down()); }
    Length distance() const { return goes_across() ? gap_.x : gap_.y; }  // along that axis
    Length span() const { return goes_across() ? span_.x : span_.y; }
    bool misses_middle(Length width) const {
        return std::abs(2 * std::abs(lead_) - Area{map_.cell_size()} * span()) >
               Area{width} * span();
    }

    void advance() {
        const Length side = map_.cell_size();
        if (goes_across()) {
            walls_ += sign_.x;
            gap_.x += side;
            lead_ -= Area{side} * span_.y;
        } else {
            walls_ += std::ptrdiff_t{sign_.y} * map_.columns();
            gap_.y += side;
            lead_ += Area{side} * span_.x;
        }
    }

private:
    const Map& map_;
    Vec2 span_;
    Vec2 sign_;
    const CellWalls* walls_;
    Vec2 gap_;       // from the start to the cell's far borders
    Area lead_ = 0;  // positive when the next column comes before the next row
    Vec2 limit_;
};

}  // namespace ringfall
