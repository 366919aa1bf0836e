#include "modes/royale/rules/motion/crashes.hpp"

#include "modes/royale/rules/motion/contacts.hpp"
#include "modes/royale/rules/motion/vehicles.hpp"

namespace ringfall::royale {
namespace {

constexpr Length vehicle_look_ahead = metres(200);

struct Collision {
    Id vehicle = none;
    Id other = none;
    Share when = whole_way;
    Vec2 toward;  // the other, from the vehicle as they meet
    Vec2 way;     // of the vehicle in this tick
    Vec2 others_way;
};

Vec2 way_of(const World& world, Id vehicle) {
    const auto found = std::ranges::find(world.rolled, vehicle, &Motion::id);
    return found == world.rolled.end() ? Vec2{} : found->way;
}

bool may_meet_another(World& world, const Vehicle& own) {
    Tick& alone_until = world.clear_roads[own.id].alone_until;
    if (world.tick() < alone_until) return false;
    Area nearest = square(vehicle_look_ahead);
    for_each_vehicle_in(world, {own.position, vehicle_look_ahead}, [&](const Vehicle& other) {
        if (other.id != own.id)
            nearest = std::min(nearest, distance_squared(own.position, other.position));
    });
    Speed fastest = world.settings.fastest_speed;  // a fork may have left a vehicle faster
    for (const Id id : world.active_vehicles) fastest = std::max(fastest, world.vehicles[id].speed);
    const Length closing = 4 * fastest / world.tick_rate() + 1;  // a slide may add to a step
    const Tick ticks = (narrow(square_root(nearest)) - 2 * world.settings.widest_vehicle) / closing;
    alone_until = world.tick() + ticks;
    return ticks < 1;
}

// The sweep is made in the other's frame, so that neither can slip past.
std::optional<Collision> first_collision(const World& world, const Motion& motion) {
    const Vehicle& own = world.vehicles[motion.id];
    const Length radius = world.type_of(own).radius;
    const Length reach = radius + world.settings.widest_vehicle +
                         2 * world.settings.fastest_speed / world.tick_rate();
    std::optional<Collision> first;
    for_each_vehicle_in(world, {own.position, reach}, [&](const Vehicle& other) {
        const Vec2 others_way = way_of(world, other.id);
        const Vec2 to = own.position - other.position;
        const Vec2 from = to - motion.way + others_way;
        const auto contact = clip(from, to, {{}, radius + world.type_of(other).radius});
        if (other.id == own.id || !contact || dot(from, to - from) >= 0) return;
        if (first && std::pair{contact->enter, world.tie_break(other.id)} >
                         std::pair{first->when, world.tie_break(first->other)})
            return;
        first = {own.id,     other.id,  contact->enter, Vec2{} - along(from, to, contact->enter),
                 motion.way, others_way};
    });
    return first;
}

// A vehicle loses the part of its motion that goes into the other, and pushes nothing.
void suffer_collision(World& world, const Collision& hit) {
    Vehicle vehicle = world.vehicles[hit.vehicle];
    const VehicleType& type = world.type_of(vehicle);
    const Length gap = std::max(length(hit.toward), 1);
    const Speed closing =
        narrow(dot(hit.way - hit.others_way, hit.toward) / gap * world.tick_rate());
    crash(world, vehicle, closing);
    if (hit.others_way == Vec2{}) crash(world, world.vehicles[hit.other], closing);

    const Length inward = narrow(std::max<Area>(0, dot(hit.way, hit.toward) / gap));
    const Vec2 onward = hit.way - with_length(hit.toward, inward);
    const Vec2 way = along(Vec2{}, hit.way, hit.when) + along(Vec2{}, onward, whole_way - hit.when);
    vehicle.position = slide(world.map, vehicle.position - hit.way, way, type.radius, type.medium);
    const Speed kept = scale(vehicle.speed, length(onward), std::max(length(hit.way), 1));
    if (kept * 2 > vehicle.speed) {
        vehicle.heading = bearing(onward);
    } else if (vehicle.cruise > 0) {
        // It backs off and turns, or it could never leave.
        const Angle side = cross(hit.toward, vehicle.target - vehicle.position) < 0 ? -1 : 1;
        vehicle.heading = wrapped(vehicle.heading + side * shunting_rate / world.tick_rate());
    }
    vehicle.speed = std::min(kept, vehicle.speed);
    put_vehicle(world, vehicle);
}

// Whether nobody but its riders can be within the margin.
bool has_clear_road(World& world, const Vehicle& vehicle, Length margin) {
    ClearRoad& known = world.clear_roads[vehicle.id];
    if (!known.search.renew(world.bodies, {vehicle.position, margin})) return known.clear;
    known.clear = !world.bodies.any_in(
        {vehicle.position, margin + CachedSearch::slack},
        [&](int slot) { return world.agents[world.bodies.id[slot]].vehicle != vehicle.id; });
    return known.clear;
}

// Only the tick of first contact counts.
void hit_pedestrian(World& world, const Vehicle& vehicle, int slot) {
    const Vehicles& rules = *world.settings.vehicles;
    const AgentId victim = world.bodies.id[slot];
    const Speed excess = vehicle.speed - rules.safe_speed;
    if (excess <= 0 || !world.may_hurt(vehicle.driver, victim)) return;
    const Vec2 from = vehicle.position - polar(vehicle.heading, world.this_tick(vehicle.speed)) +
                      world.bodies.step(slot);
    const Length reach = world.type_of(vehicle).radius + world.bodies.radius[slot];
    const auto contact = clip(from, vehicle.position, {world.bodies.position(slot), reach});
    if (!contact || contact->enter == 0) return;
    world.wounds.push_back(
        {victim, times(excess, rules.run_over_damage), Cause::vehicle, vehicle.driver});
    world.vehicle_damage.push_back(
        {vehicle.id, times(excess, rules.injury), Cause::vehicle, vehicle.driver, victim});
}

}  // namespace

void jolt(World& world, AgentId rider, Speed lost) {
    const Vehicles& rules = *world.settings.vehicles;
    if (lost > rules.safe_speed)
        world.wounds.push_back(
            {rider, times(lost - rules.safe_speed, rules.injury), Cause::vehicle});
}

void crash(World& world, const Vehicle& vehicle, Speed lost) {
    const Vehicles& rules = *world.settings.vehicles;
    if (lost <= rules.safe_speed) return;
    world.vehicle_damage.push_back(
        {vehicle.id, times(lost - rules.safe_speed, rules.crash_damage), Cause::vehicle});
    for (const AgentId id : world.bodies.id) {
        if (world.agents[id].vehicle == vehicle.id) jolt(world, id, lost);
    }
}

void collide_vehicles(World& world) {
    if (!world.settings.flags.solid_bodies || world.rolled.empty()) return;
    // All are found before any is suffered, so the order of the vehicles decides nothing.
    std::vector<Collision> collisions;
    for (const Motion& motion : world.rolled) {
        if (motion.way == Vec2{} || !may_meet_another(world, world.vehicles[motion.id])) continue;
        if (const auto collision = first_collision(world, motion)) collisions.push_back(*collision);
    }
    for (const Collision& collision : collisions) suffer_collision(world, collision);
}

void run_over(World& world) {
    const bool solid = world.settings.flags.solid_bodies;
    for (const Id id : world.active_vehicles) {
        const Vehicle& vehicle = world.vehicles[id];
        if (!solid && vehicle.speed <= world.settings.vehicles->safe_speed) continue;
        const Length margin = world.type_of(vehicle).radius + world.this_tick(vehicle.speed) +
                              world.settings.widest_radius +
                              world.settings.fastest_speed / world.tick_rate();
        if (has_clear_road(world, vehicle, margin)) continue;
        world.bodies.for_each_in({vehicle.position, margin}, [&](int slot) {
            if (!is_on_foot(world.agents[world.bodies.id[slot]])) return;
            hit_pedestrian(world, vehicle, slot);
            if (solid) note_crowded(world, world.bodies.id[slot]);
        });
    }
}

}  // namespace ringfall::royale
