#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

void draw_flight_line(World& world);

Vec2 plane_position(const Plane& plane, const Flight& flight, Tick tick, std::int32_t tick_rate);

void leave_plane(World& world, Agent& agent);

void carry_passengers(World& world);
void steer_jumper(World& world, Agent& agent, int slot);
void sink_jumpers(World& world);

}  // namespace ringfall::royale
