#pragma once

#include "map/map.hpp"
#include "modes/royale/settings/settings.hpp"
#include "modes/royale/state/agent.hpp"

// How a walker moves in one tick. The rules and the clients' prediction share it, so they cannot
// disagree.

namespace ringfall::royale {

// One who is told to go on in a direction walks toward a point this far off: beyond any map.
inline constexpr Length far_ahead = metres(30'000);

// On plain ground.
inline Speed walking_speed(const Settings& settings, const Physique& physique, Status status,
                           Gait gait) {
    if (status == Status::knocked) return settings.knockdown->crawl_speed;
    if (gait == Gait::crouch) return times(physique.speed, settings.movement.crouch);
    return gait == Gait::sprint ? times(physique.speed, settings.movement.sprint) : physique.speed;
}

// A tick's move toward a target, before any wall has its say.
struct Footstep {
    Vec2 step;
    Length stride = 0;     // the most that the ground allows
    Length remaining = 0;  // to the target, before the step

    bool arrives() const { return remaining <= stride; }

    // Given how far the body really moved: a wall that leaves it next to nothing ends the order
    // too.
    bool ends_order(Vec2 moved) const {
        return arrives() || dot(moved, step) * 256 <= dot(step, step);
    }
};

inline Footstep footstep(const Map& map, Vec2 position, Vec2 target, Speed speed,
                         std::int32_t tick_rate) {
    const Cell cell = map.cell_at(position);
    const Cost cost = map.walkable(cell) ? map.cost(cell) : plain_cost;
    const Length stride = scale(speed, plain_cost, std::int64_t{cost} * tick_rate);
    const Vec2 way = target - position;
    const Length remaining = length(way);
    return {remaining <= stride ? way : scale(way, stride, remaining), stride, remaining};
}

}  // namespace ringfall::royale
