#pragma once

#include <array>
#include <utility>
#include <vector>

#include "core/point_queries.hpp"

namespace ringfall {

// A uniform grid of points with ids. Clearing costs as much as the points held, not the cells,
// so it can be refilled every tick. Points outside the field count to its border cells.
class Grid : public PointQueries<Grid> {
public:
    Grid(Vec2 field, Length cell_size, std::size_t capacity);

    void clear();
    void insert(std::int32_t id, Vec2 point);

    // It must have been inserted at that point.
    void remove(std::int32_t id, Vec2 point);

    template <class Visit>
    void for_each_in_box(Vec2 low, Vec2 high, Visit&& visit) const {
        const int first_column = column_of(low.x);
        const int last_column = column_of(high.x);
        const int last_row = row_of(high.y);
        for (int row = row_of(low.y); row <= last_row; ++row) {
            for (int column = first_column; column <= last_column; ++column) {
                for (int at = heads_[row * columns_ + column]; at >= 0; at = links_[at].next) {
                    if (links_[at].entry.in_box(low, high)) visit(links_[at].entry);
                }
            }
        }
    }

    // Follows the lists of many cells in turn, since where one ends cannot be predicted.
    template <class Visit>
    void for_each_near(std::span<const Circle> circles, Visit&& visit) const {
        struct Cursor {
            std::int32_t link;
            std::uint32_t circle;
        };
        std::array<Cursor, 256> cursors;
        std::size_t count = 0;
        const auto keep = [&](Cursor cursor) {
            cursors[count] = cursor;
            count += cursor.link >= 0 ? 1 : 0;
        };
        const auto advance_all = [&] {
            for (const Cursor cursor : std::span(cursors.data(), std::exchange(count, 0))) {
                const Link& link = links_[cursor.link];
                keep({link.next, cursor.circle});
                visit(cursor.circle, link.entry);
            }
            return count;
        };
        for (std::uint32_t i = 0; i < circles.size(); ++i) {
            const Vec2 low = low_corner(circles[i]);
            const Vec2 high = high_corner(circles[i]);
            const int first_column = column_of(low.x);
            const int last_column = column_of(high.x);
            const int last_row = row_of(high.y);
            for (int row = row_of(low.y); row <= last_row; ++row) {
                for (int column = first_column; column <= last_column; ++column) {
                    while (count == cursors.size()) advance_all();
                    keep({heads_[row * columns_ + column], i});
                }
            }
        }
        while (advance_all() > 0) {
        }
    }

private:
    struct Link {
        Entry entry;
        std::int32_t cell = 0;
        std::int32_t next = -1;
    };

    int column_of(Length x) const { return per_cell_(std::clamp(x, 0, field_.x)); }
    int row_of(Length y) const { return per_cell_(std::clamp(y, 0, field_.y)); }
    int cell_of(Vec2 point) const { return row_of(point.y) * columns_ + column_of(point.x); }

    Vec2 field_;
    Divider per_cell_;
    int columns_;
    std::int32_t spare_ = -1;  // the first of the links that were removed
    std::vector<std::int32_t> heads_;
    std::vector<Link> links_;
};

}  // namespace ringfall
