#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

inline constexpr Length max_vehicle_radius = metres(10);

// How fast a vehicle turns with its nose against something, in a second.
inline constexpr Angle shunting_rate = full_turn / 6;

void park_vehicles(World& world);

// The one way to change a vehicle. It keeps the indexes in step.
void put_vehicle(World& world, const Vehicle& vehicle);
void index_vehicles(World& world);

void take_seat(World& world, Agent& agent, Id id);

// Puts a rider on free ground beside the vehicle. Far from the shore there is none, and it stays.
void get_out(World& world, Agent& agent);

// Frees the seat and no more.
void leave_seat(World& world, Agent& agent);

// Applies this tick's damage. A vehicle that it destroys throws its riders out and explodes.
void damage_vehicles(World& world);

// Calls visit(Vehicle) for at least each whole vehicle that the segment touches, in an order that
// callers must not depend on.
template <class Visit>
void for_each_vehicle_along(const World& world, Vec2 from, Vec2 to, Visit&& visit,
                            Length reach = max_vehicle_radius) {
    for (const Id id : world.active_vehicles) visit(world.vehicles[id]);
    world.parked_vehicles.for_each_along(
        from, to, reach, [&](const Grid::Entry& entry) { visit(world.vehicles[entry.id]); });
}

template <class Visit>
void for_each_vehicle_in(const World& world, const Circle& area, Visit&& visit) {
    const auto if_inside = [&](const Vehicle& vehicle) {
        if (contains(area, vehicle.position)) visit(vehicle);
    };
    for_each_vehicle_along(world, area.center, area.center, if_inside, area.radius);
}

}  // namespace ringfall::royale
