#pragma once

#include <variant>

#include "core/grid.hpp"
#include "sim/cells/settings.hpp"

namespace ringfall::cells {

// The spatial index that the scenario chooses. The two kinds, and one kind before and after it is
// rebuilt, offer points in different orders, on which nothing may depend.
class Index {
public:
    // A grid's squares are cut to hold about one of the `count` points.
    Index(const IndexSettings& settings, Vec2 field, std::int32_t count)
        : index_(Quadtree(field, settings.shape)) {
        if (settings.kind == IndexKind::quadtree) return;
        const Area square_area = Area{field.x} * field.y / std::max(count, 1);
        const Length least = std::max(field.x, field.y) / 512 + 1;
        index_ = Grid(field, std::max(narrow(square_root(square_area)), least), count);
    }

    void clear() {
        std::visit([](auto& index) { index.clear(); }, index_);
    }
    void insert(Id id, Vec2 point) {
        std::visit([&](auto& index) { index.insert(id, point); }, index_);
    }
    void remove(Id id, Vec2 point) {
        std::visit([&](auto& index) { index.remove(id, point); }, index_);
    }

    // Calls visit(id, point).
    template <class Visit>
    void for_each_in(const Circle& circle, Visit&& visit) const {
        const auto offer = [&](const auto& entry) { visit(entry.id, entry.point); };
        std::visit([&](const auto& index) { index.for_each_in(circle, offer); }, index_);
    }

private:
    std::variant<Grid, Quadtree> index_;
};

}  // namespace ringfall::cells
