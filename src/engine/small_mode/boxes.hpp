#pragma once

#include "core/geometry.hpp"

namespace ringfall {

// The box round a disc or square of this radius that moves straight between two points.
constexpr Box box_around(Vec2 a, Vec2 b, Length radius = 0) {
    return {{std::min(a.x, b.x) - radius, std::min(a.y, b.y) - radius},
            {std::max(a.x, b.x) + radius, std::max(a.y, b.y) + radius}};
}

constexpr Box box_around_both(const Box& a, const Box& b) {
    return {{std::min(a.low.x, b.low.x), std::min(a.low.y, b.low.y)},
            {std::max(a.high.x, b.high.x), std::max(a.high.y, b.high.y)}};
}

// 0 if they touch.
constexpr Area gap_squared(const Box& a, const Box& b) {
    return square(std::max({a.low.x - b.high.x, b.low.x - a.high.x, 0})) +
           square(std::max({a.low.y - b.high.y, b.low.y - a.high.y, 0}));
}

}  // namespace ringfall
