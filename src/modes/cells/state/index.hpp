#pragma once

#include <variant>

#include "core/grid.hpp"
#include "modes/cells/settings.hpp"

namespace ringfall::cells {

// The spatial index that the scenario chooses. The two kinds, and one kind before and after it is
// rebuilt, offer points in different orders, on which nothing may depend.
class Index {
public:
    // A grid's squares are cut to hold about one of the `count` points.
    Index(const IndexSettings& settings, Vec2 field, std::int32_t count)
        : index_(Quadtree(field, settings.shape)), room_(count + 1) {
        if (settings.kind == IndexKind::quadtree) return;
        const Area square_area = Area{field.x} * field.y / std::max(count, 1);
        const Length least = std::max(field.x, field.y) / 512 + 1;
        index_ = Grid(field, std::max(narrow(square_root(square_area)), least), count);
    }

    void clear() {
        size_ = 0;
        std::visit([](auto& index) { index.clear(); }, index_);
    }
    void insert(Id id, Vec2 point) {
        if (++size_ == room_.size()) room_.resize(2 * size_);
        std::visit([&](auto& index) { index.insert(id, point); }, index_);
    }
    void remove(Id id, Vec2 point) {
        --size_;
        std::visit([&](auto& index) { index.remove(id, point); }, index_);
    }

    // They last until the next query or insertion.
    std::span<IndexedPoint> points_in(const Circle& circle) const {
        return std::visit([&](const auto& index) { return index.gather(circle, room_); }, index_);
    }

    void count_in(std::span<const Circle> circles, std::span<std::int32_t> counts) const {
        std::visit([&](const auto& index) { index.count_in(circles, counts); }, index_);
    }

private:
    std::variant<Grid, Quadtree> index_;
    std::size_t size_ = 0;
    mutable std::vector<IndexedPoint> room_;
};

}  // namespace ringfall::cells
