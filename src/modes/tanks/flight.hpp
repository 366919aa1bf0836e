#pragma once

#include <cstdlib>

#include "modes/tanks/walls.hpp"

// How bullets fly and hit. The rules and the bots' predictions share it, so they cannot disagree.

namespace ringfall::tanks {

// What is left of a bullet's flight.
struct Flight {
    Vec2 position;
    Vec2 step;
    Vec2 stop;
    Tick ticks = 0;

    // Its last step is cut short by the wall.
    Vec2 after(Tick count) const {
        return count >= ticks ? stop : position + Vec2{step.x * count, step.y * count};
    }
};

inline Flight flight_of(const Bullet& bullet, std::int32_t tick_rate) {
    const Vec2 step = scale(bullet.velocity, 1, tick_rate);
    return {bullet.origin + Vec2{step.x * bullet.age, step.y * bullet.age}, step, bullet.stop,
            bullet.life - bullet.age};
}

// The bullet with its stop and life filled in. One at rest stays for ever.
Bullet with_flight(Bullet bullet, const Walls& walls, std::int32_t tick_rate);

// Whether a segment passes through the inside of the square of half-side `reach` around the
// origin. For a hit, the segment is the bullet's way as seen from the moving tank.
inline bool crosses(Vec2 from, Vec2 to, Length reach) {
    if (std::min(from.x, to.x) >= reach || std::max(from.x, to.x) <= -reach) return false;
    if (std::min(from.y, to.y) >= reach || std::max(from.y, to.y) <= -reach) return false;
    const Vec2 way = to - from;
    return std::abs(cross(from, way)) < Area{reach} * (std::abs(way.x) + std::abs(way.y)) ||
           way == Vec2{};
}

// How far along it a segment that crosses the square enters; 0 if it starts inside.
Share entry(Vec2 from, Vec2 to, Length reach);

}  // namespace ringfall::tanks
