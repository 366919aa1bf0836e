#pragma once

#include <algorithm>
#include <vector>

#include "core/geometry.hpp"

namespace ringfall {

// A uniform grid of points with ids. Clearing costs as much as the points held, not the cells,
// so it can be refilled every tick. Points outside the field count to its border cells.
class Grid {
public:
    struct Entry {
        Vec2 point;
        std::int32_t id = 0;
    };

    Grid(Vec2 field, Length cell_size, std::size_t capacity);

    void clear();
    void insert(std::int32_t id, Vec2 point);

    // Calls visit(Entry) for each point in the box, edges included, in an order that depends only
    // on the insertions.
    template <class Visit>
    void for_each_in_box(Vec2 low, Vec2 high, Visit&& visit) const {
        const int first_column = column_of(low.x);
        const int last_column = column_of(high.x);
        const int last_row = row_of(high.y);
        for (int row = row_of(low.y); row <= last_row; ++row) {
            for (int column = first_column; column <= last_column; ++column) {
                for (int at = heads_[row * columns_ + column]; at >= 0; at = links_[at].next) {
                    const Entry& entry = links_[at].entry;
                    const Vec2 p = entry.point;
                    if (p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y)
                        visit(entry);
                }
            }
        }
    }

    template <class Visit>
    void for_each_in(const Circle& circle, Visit&& visit) const {
        const Vec2 reach{circle.radius, circle.radius};
        for_each_in_box(circle.center - reach, circle.center + reach, [&](const Entry& entry) {
            if (contains(circle, entry.point)) visit(entry);
        });
    }

    // Offers at least every point within `reach` of the segment.
    template <class Visit>
    void for_each_along(Vec2 from, Vec2 to, Length reach, Visit&& visit) const {
        for_each_in_box({std::min(from.x, to.x) - reach, std::min(from.y, to.y) - reach},
                        {std::max(from.x, to.x) + reach, std::max(from.y, to.y) + reach}, visit);
    }

private:
    struct Link {
        Entry entry;
        std::int32_t cell = 0;
        std::int32_t next = -1;
    };

    int column_of(Length x) const { return per_cell_(std::clamp(x, 0, field_.x)); }
    int row_of(Length y) const { return per_cell_(std::clamp(y, 0, field_.y)); }

    Vec2 field_;
    Divider per_cell_;
    int columns_;
    std::vector<std::int32_t> heads_;
    std::vector<Link> links_;
};

}  // namespace ringfall
