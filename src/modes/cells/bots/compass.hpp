#pragma once

#include <array>

#include "core/angle.hpp"
#include "map/map.hpp"

// The directions among which the bots choose.

namespace ringfall::cells {

inline constexpr int directions = 12;
using Scores = std::array<std::int64_t, directions>;
using Spokes = std::array<Vec2, directions>;

constexpr Angle heading_of(int direction) {
    return scale(full_turn, direction, directions);
}

// A vector of this length in each direction, rounded down. The second half is the first, reversed
// in sign.
constexpr Spokes spokes_of(Length reach) {
    const Length tall = narrow(Area{reach} * 929'887'696 / unit_sine);  // cos 30 degrees
    const Length half = reach / 2;
    Spokes spokes{
        {{reach, 0}, {tall, half}, {half, tall}, {0, reach}, {-half, tall}, {-tall, half}}};
    for (int i = 0; i < directions / 2; ++i) spokes[i + directions / 2] = Vec2{} - spokes[i];
    return spokes;
}

// The dot products with the first half of the spokes, which share their factors.
constexpr std::array<Area, directions / 2> dots_with(const Spokes& spokes, Vec2 v) {
    const auto [x, y] = std::pair<Area, Area>(v.x, v.y);
    const Length reach = spokes[0].x;
    const auto [tall, half] = spokes[1];
    return {x * reach, x * tall + y * half, x * half + y * tall,
            y * reach, y * tall - x * half, y * half - x * tall};
}

// Whether spokes of this length end on the map in every direction.
inline bool all_on_map(const Map& map, Vec2 from, Length reach) {
    const Vec2 far = map.size() - from;
    return std::min({from.x, from.y, far.x, far.y}) >= reach;
}

// Of equal scores, the first from `preferred` on.
constexpr int best_direction(const Scores& scores, int preferred) {
    std::int64_t highest = scores[0];
    for (const std::int64_t score : scores) highest = std::max(highest, score);
    unsigned best = 0;  // a bit for each direction, twice round
    for (int i = 0; i < directions; ++i)
        best |= static_cast<unsigned>(scores[i] == highest) * (1U | 1U << directions) << i;
    return (preferred + std::countr_zero(best >> preferred)) % directions;
}

}  // namespace ringfall::cells
