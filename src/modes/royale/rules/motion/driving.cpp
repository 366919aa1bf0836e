#include "modes/royale/rules/motion/driving.hpp"

#include "modes/royale/rules/motion/crashes.hpp"
#include "modes/royale/rules/motion/vehicles.hpp"

namespace ringfall::royale {
namespace {

constexpr std::int64_t one_radian = 104'303'784;  // in ten-thousandths of an Angle
constexpr Angle sharp_turn = full_turn / 24;

// The fastest speed from which `grip` can slow to `final_speed` within the distance.
Speed braking_speed(Fixed grip, Length distance, Speed final_speed) {
    return narrow(square_root(2 * Area{grip} * distance + square(final_speed)));
}

Speed top_speed_here(const Map& map, const Vehicle& vehicle, const VehicleType& type) {
    if (type.medium == Medium::water) return type.top_speed;
    const Cost road = kind_of(Terrain::road).cost;
    return scale(type.top_speed, road, std::max(map.cost(map.cell_at(vehicle.position)), road));
}

// Turns toward the target as tightly as the turning radius and the grip allow. Returns the speed
// that the driver wants.
Speed steer_vehicle(World& world, Vehicle& vehicle, const VehicleType& type) {
    const Vec2 way = vehicle.target - vehicle.position;
    const Length remaining = length(way);
    if (remaining <= std::max(type.turning_radius, vehicle.speed / world.tick_rate())) {
        vehicle.cruise = 0;
        world.wake_list.push_back(vehicle.driver);
        return vehicle.arrival;
    }
    const Area radius = std::max<Area>(type.turning_radius, square(vehicle.speed) / type.grip);
    const Angle most =
        narrow(divide_rounded(vehicle.speed * one_radian, radius * world.tick_rate() * one));
    const Angle error = turn_between(vehicle.heading, bearing(way));
    vehicle.heading = wrapped(vehicle.heading + std::clamp(error, -most, most));

    const Speed limit =
        std::abs(error) > sharp_turn
            ? braking_speed(type.grip, type.turning_radius / 2, 0)
            : braking_speed(type.grip, remaining - type.turning_radius, vehicle.arrival);
    return std::min({vehicle.cruise, limit, top_speed_here(world.map, vehicle, type)});
}

void roll(World& world, Vehicle& vehicle, const VehicleType& type) {
    const Length stride = world.this_tick(vehicle.speed);
    const Vec2 step = polar(vehicle.heading, stride);
    const Vec2 moved =
        slide(world.map, vehicle.position, step, type.radius, type.medium) - vehicle.position;
    vehicle.position = vehicle.position + moved;
    world.rolled.push_back({vehicle.id, moved});
    world.map.prefetch_walk(vehicle.position + Vec2{8 * step.x, 8 * step.y});
    vehicle.fuel = std::max(0, vehicle.fuel - stride);
    if (moved == step || stride == 0) return;

    // What the wall takes of the speed is a crash. What is left follows the wall, as a second step
    // from the point of contact shows.
    const Vec2 onward =
        slide(world.map, vehicle.position, step, type.radius, type.medium) - vehicle.position;
    const Speed kept = scale(vehicle.speed, std::min(length(onward), stride), stride);
    crash(world, vehicle, vehicle.speed - kept);
    const Angle error = turn_between(vehicle.heading, bearing(vehicle.target - vehicle.position));
    if (kept * 2 > vehicle.speed) {
        vehicle.heading = bearing(onward);
    } else if (vehicle.cruise > 0 && std::abs(error) > sharp_turn) {
        const Angle most = shunting_rate / world.tick_rate();
        vehicle.heading = wrapped(vehicle.heading + std::clamp(error, -most, most));
    } else if (vehicle.cruise > 0) {
        vehicle.cruise = 0;
        world.wake_list.push_back(vehicle.driver);
    }
    vehicle.speed = kept;
}

void drive(World& world, Vehicle vehicle) {
    const VehicleType& type = world.type_of(vehicle);
    if (vehicle.cruise > 0 && vehicle.fuel == 0) {
        vehicle.cruise = 0;
        world.wake_list.push_back(vehicle.driver);
    }
    if (vehicle.cruise == 0 && vehicle.speed == 0) {
        if (world.vehicles[vehicle.id].cruise > 0) put_vehicle(world, vehicle);
        return;
    }
    const Speed wanted = vehicle.cruise > 0 ? steer_vehicle(world, vehicle, type) : 0;
    const Speed most =
        vehicle.speed + (vehicle.cruise > 0 ? world.this_tick(type.acceleration) : 0);
    vehicle.speed =
        std::clamp(wanted, std::max(0, vehicle.speed - world.this_tick(type.grip)), most);
    roll(world, vehicle, type);
    put_vehicle(world, vehicle);
}

}  // namespace

void drive_vehicles(World& world) {
    world.rolled.clear();
    // Backward, since a vehicle that comes to rest leaves the list.
    for (std::size_t i = world.active_vehicles.size(); i-- > 0;)
        drive(world, world.vehicles[world.active_vehicles[i]]);
}

}  // namespace ringfall::royale
