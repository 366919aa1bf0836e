#pragma once

#include <span>

#include "core/angle.hpp"
#include "core/geometry.hpp"

namespace ringfall::royale {

// How far ahead a sidestep is followed.
inline constexpr Seconds sidestep_time = seconds(2);

// A disc that moves straight, and hurts during a window of time from now.
struct Hazard {
    Circle area;
    Vec2 velocity;
    Seconds from = 0;
    Seconds until = sidestep_time;
};

// How deep into the hazards a walker gets who keeps this velocity, summed; 0 if it is safe.
std::int64_t peril(std::span<const Hazard> hazards, Vec2 position, Vec2 velocity);

// As a tank's dodger does, it follows each first move out along the rim of what it can reach, and
// so never flees from one hazard into another. Returns the velocity of least peril, and of those
// the nearest to `heading`. can_reach(point) says whether the way there is open.
template <class CanReach>
Vec2 sidestep_velocity(std::span<const Hazard> hazards, Vec2 position, Speed speed, Angle heading,
                       CanReach&& can_reach) {
    Vec2 best;
    std::int64_t least = INT64_MAX;
    for (const int eighths : {0, 1, -1, 2, -2, 3, -3, 4}) {
        const Vec2 velocity = polar(heading + eighths * full_turn / 8, speed);
        const std::int64_t risk = peril(hazards, position, velocity);
        if (risk >= least || !can_reach(position + scale(velocity, sidestep_time, one))) continue;
        best = velocity;
        least = risk;
    }
    return peril(hazards, position, {}) < least ? Vec2{} : best;
}

}  // namespace ringfall::royale
