#pragma once

#include <algorithm>
#include <optional>

#include "core/vec.hpp"

namespace ringfall {

struct Circle {
    Vec2 center;
    Length radius = 0;

    friend constexpr bool operator==(const Circle&, const Circle&) = default;
};

// Upright, standing on `base`.
struct Cylinder {
    Vec3 base;
    Length radius = 0;
    Length height = 0;
};

// Along the axes, with its edges. It may be as thin as a line.
struct Box {
    Vec2 low;
    Vec2 high;

    constexpr Vec2 nearest(Vec2 point) const {
        return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)};
    }
};

// A part of a segment.
struct Span {
    Share enter = 0;
    Share leave = 0;
};

// Whether the point is at least `inset` inside the edge.
constexpr bool contains(const Circle& circle, Vec2 point, Length inset = 0) {
    return inset <= circle.radius && within(circle.center, point, circle.radius - inset);
}

// The point of the disc that is nearest to `point`.
Vec2 clamp_into(const Circle& circle, Vec2 point);

// The circle `done` steps of `total` into a linear move of centre and radius.
Circle blend(const Circle& from, const Circle& to, std::int64_t done, std::int64_t total);

// The part of the segment inside the circle. Whether they touch is decided exactly.
std::optional<Span> clip(Vec2 from, Vec2 to, const Circle& circle);

Share share_inside(Vec2 from, Vec2 to, const Circle& circle);

// Whether the point is within `reach` of the segment.
bool near_segment(Vec2 point, Vec2 from, Vec2 to, Length reach);

// Whether a disc that moves straight meets the box. One that touches it at the start meets it only
// by coming closer.
bool runs_into(const Box& box, Vec2 from, Vec2 to, Length radius);

// Where a moving point first touches the cylinder; 0 if it starts inside.
std::optional<Share> sweep(Vec3 from, Vec3 to, const Cylinder& cylinder);

}  // namespace ringfall
