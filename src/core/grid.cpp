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
    spare_ = -1;
}

void Grid::insert(std::int32_t id, Vec2 point) {
    const int cell = cell_of(point);
    const Link link{{point, id}, cell, heads_[cell]};
    if (spare_ < 0) {
        heads_[cell] = narrow(std::ssize(links_));
        links_.push_back(link);
    } else {
        heads_[cell] = std::exchange(spare_, links_[spare_].next);
        links_[heads_[cell]] = link;
    }
}

void Grid::remove(std::int32_t id, Vec2 point) {
    std::int32_t* to_it = &heads_[cell_of(point)];
    while (links_[*to_it].entry.id != id) to_it = &links_[*to_it].next;
    const std::int32_t at = *to_it;
    *to_it = links_[at].next;
    links_[at].next = std::exchange(spare_, at);
}

}  // namespace ringfall
