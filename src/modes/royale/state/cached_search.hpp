#pragma once

#include <cstdlib>

#include "modes/royale/state/bodies.hpp"

namespace ringfall::royale {

// A search that went `slack` past the edge of a circle. Whoever it passed over stays on the same
// side of that edge until the circle and the bodies have moved so far, so it answers for many
// ticks.
class CachedSearch {
public:
    static constexpr Length slack = metres(32);

    // Whether to search again, which the caller must then do.
    bool renew(const Bodies& bodies, const Circle& circle) {
        const Vec2 shift = circle.center - circle_.center;
        const std::int64_t moved = (bodies.odometer() - odometer_) * 3 / 2 + std::abs(shift.x) +
                                   std::abs(shift.y) + std::abs(circle.radius - circle_.radius);
        if (moved < slack) return false;
        odometer_ = bodies.odometer();
        circle_ = circle;
        return true;
    }

private:
    std::int64_t odometer_ = -slack;
    Circle circle_;
};

}  // namespace ringfall::royale
