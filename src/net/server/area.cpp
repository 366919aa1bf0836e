#include "net/server/area.hpp"

#include <algorithm>
#include <numeric>

namespace ringfall::net {
namespace {

// Filling the grid takes time for each cell.
constexpr int most_cells_across = 64;

Length cell_size_for(Vec2 field, Length reach, int rings) {
    return narrow(std::max(divide_up(reach, rings),
                           divide_up(std::max(field.x, field.y), most_cells_across)));
}

}  // namespace

int cells_gained(const Subscription& before, const Subscription& after) {
    const int columns = std::min(before.end_column, after.end_column) -
                        std::max(before.first_column, after.first_column);
    const int rows =
        std::min(before.end_row, after.end_row) - std::max(before.first_row, after.first_row);
    return after.cells() - std::max(columns, 0) * std::max(rows, 0);
}

AreaGrid::AreaGrid(Vec2 field, Length reach, int rings)
    : per_cell_(cell_size_for(field, reach, rings)),
      columns_(per_cell_(field.x) + 1),
      rows_(per_cell_(field.y) + 1),
      rings_(rings) {}

void AreaGrid::fill(std::span<const Member> members) {
    starts_.assign(columns_ * rows_ + 1, 0);
    for (const Member& member : members) ++starts_[cell_of(member.position)];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    members_.resize(members.size());
    for (const Member& member : members) members_[--starts_[cell_of(member.position)]] = member;
}

Subscription AreaGrid::around(Vec2 point) const {
    const int column = per_cell_(point.x);
    const int row = per_cell_(point.y);
    return {std::max(column - rings_, 0), std::min(column + rings_ + 1, columns_),
            std::max(row - rings_, 0), std::min(row + rings_ + 1, rows_)};
}

}  // namespace ringfall::net
