#pragma once

#include <algorithm>

#include "core/geometry.hpp"

namespace ringfall {

// The queries of an index of points with ids, given its for_each_in_box(low, high, visit). Each
// calls visit(Entry), in an order that depends only on the insertions and removals.
template <class Index>
class PointQueries {
public:
    struct Entry {
        Vec2 point;
        std::int32_t id = 0;

        // Edges included.
        constexpr bool in_box(Vec2 low, Vec2 high) const {
            return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
        }
    };

    template <class Visit>
    void for_each_in(const Circle& circle, Visit&& visit) const {
        const Vec2 reach{circle.radius, circle.radius};
        index().for_each_in_box(circle.center - reach, circle.center + reach,
                                [&](const Entry& entry) {
                                    if (contains(circle, entry.point)) visit(entry);
                                });
    }

    // Offers at least every point within `reach` of the segment.
    template <class Visit>
    void for_each_along(Vec2 from, Vec2 to, Length reach, Visit&& visit) const {
        index().for_each_in_box({std::min(from.x, to.x) - reach, std::min(from.y, to.y) - reach},
                                {std::max(from.x, to.x) + reach, std::max(from.y, to.y) + reach},
                                visit);
    }

private:
    friend Index;
    PointQueries() = default;

    const Index& index() const { return static_cast<const Index&>(*this); }
};

}  // namespace ringfall
