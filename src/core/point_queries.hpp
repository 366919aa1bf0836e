#pragma once

#include <algorithm>
#include <span>

#include "core/geometry.hpp"

namespace ringfall {

struct IndexedPoint {
    Vec2 point;
    std::int32_t id = 0;

    // Edges included.
    constexpr bool in_box(Vec2 low, Vec2 high) const {
        return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
    }
};

constexpr Vec2 low_corner(const Circle& circle) {
    return circle.center - Vec2{circle.radius, circle.radius};
}
constexpr Vec2 high_corner(const Circle& circle) {
    return circle.center + Vec2{circle.radius, circle.radius};
}

// The queries of an index of points with ids. Their order depends only on the insertions and
// removals. The index supplies two:
//   for_each_in_box(low, high, visit) calls visit(Entry) for each point in the box;
//   for_each_near(circles, visit) calls visit(i, Entry) for at least each point in circles[i].
template <class Index>
class PointQueries {
public:
    using Entry = IndexedPoint;

    // These two take no branch that depends on a point, which makes them the quick ones.
    // Flattening keeps their counters in registers.

    // The points in the circle, at the start of `room`, which must exceed the number of all points.
    [[gnu::flatten]] std::span<Entry> gather(const Circle& circle, std::span<Entry> room) const {
        std::size_t count = 0;
        index().for_each_near({&circle, 1}, [&, circle](std::size_t, const Entry& entry) {
            const bool inside = within(circle.center, entry.point, circle.radius);
            room[count] = entry;
            count += inside ? 1 : 0;
        });
        return room.first(count);
    }

    // Adds the number of points in each circle to its count.
    [[gnu::flatten]] void count_in(std::span<const Circle> circles,
                                   std::span<std::int32_t> counts) const {
        index().for_each_near(circles, [&](std::size_t i, const Entry& entry) {
            counts[i] += within(circles[i].center, entry.point, circles[i].radius) ? 1 : 0;
        });
    }

    template <class Visit>
    void for_each_in(const Circle& circle, Visit&& visit) const {
        index().for_each_in_box(low_corner(circle), high_corner(circle), [&](const Entry& entry) {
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
