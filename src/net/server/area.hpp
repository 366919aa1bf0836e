#pragma once

#include <span>
#include <vector>

#include "core/vec.hpp"
#include "engine/state/ids.hpp"

namespace ringfall::net {

// A block of the grid's cells; the ends are excluded.
struct Subscription {
    int first_column = 0;
    int end_column = 0;
    int first_row = 0;
    int end_row = 0;

    int cells() const { return (end_column - first_column) * (end_row - first_row); }
};

// The cells of `after` that are not in `before`.
int cells_gained(const Subscription& before, const Subscription& after);

// The area-of-interest grid. Its cells are so large that a subscription holds all within `reach`.
class AreaGrid {
public:
    struct Member {
        Vec2 position;
        Length visible_range = 0;
        AgentId id = none;
        TeamId team = none;
    };

    AreaGrid(Vec2 field, Length reach, int rings);

    void fill(std::span<const Member> members);

    // The point's cell and the rings around it.
    Subscription around(Vec2 point) const;

    // Members are sorted by cell, so those of one row of a subscription lie together.
    std::span<const Member> row_of(const Subscription& area, int row) const {
        const int first = starts_[row * columns_ + area.first_column];
        const int end = starts_[row * columns_ + area.end_column];
        return std::span(members_).subspan(first, end - first);
    }

private:
    int cell_of(Vec2 point) const { return per_cell_(point.y) * columns_ + per_cell_(point.x); }

    Divider per_cell_;
    int columns_;
    int rows_;
    int rings_;
    std::vector<int> starts_;
    std::vector<Member> members_;
};

}  // namespace ringfall::net
