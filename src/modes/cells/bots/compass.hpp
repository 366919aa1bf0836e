#pragma once

#include <array>

#include "core/angle.hpp"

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

// Of equal scores, the first from `preferred` on.
constexpr int best_direction(const Scores& scores, int preferred) {
    int best = preferred;
    for (int turn = 1; turn < directions; ++turn) {
        const int direction = (preferred + turn) % directions;
        if (scores[direction] > scores[best]) best = direction;
    }
    return best;
}

}  // namespace ringfall::cells
