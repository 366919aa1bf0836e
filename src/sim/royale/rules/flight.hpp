#pragma once

#include "sim/royale/world.hpp"

namespace ringfall::royale {

void draw_flight_line(World& world);

Vec2 plane_position(const Plane& plane, const Flight& flight, Tick tick, std::int32_t tick_rate);

void leave_plane(World& world, Agent& agent);

// One tick in the plane or under the sky. Returns the body's step.
Vec2 fly(World& world, Agent& agent);

}  // namespace ringfall::royale
