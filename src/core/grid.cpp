#include "core/grid.hpp"

namespace ringfall {

Grid::Grid(Vec2 field, Length cell_size, std::size_t capacity)
    : field_(field), per_cell_(cell_size), columns_(per_cell_(field.x) + 1) {
    heads_.assign(static_cast<std::size_t>(columns_) * (per_cell_(field.y) + 1), -1);
    links_.reserve(capacity);
}

void Grid::clear() {
    for (const Link& link : links_) heads_[link.cell] = -1;
    links_.clear();
}

void Grid::insert(std::int32_t id, Vec2 point) {
    const int cell = row_of(point.y) * columns_ + column_of(point.x);
    links_.push_back({{point, id}, cell, heads_[cell]});
    heads_[cell] = static_cast<std::int32_t>(links_.size()) - 1;
}

}  // namespace ringfall
