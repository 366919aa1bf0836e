#include "modes/royale/rules/motion/vehicles.hpp"

#include <tuple>

#include "core/sort.hpp"
#include "map/trace.hpp"
#include "modes/royale/rules/combat/damage.hpp"
#include "modes/royale/rules/motion/contacts.hpp"
#include "modes/royale/rules/motion/movement.hpp"
#include "modes/royale/rules/tasks.hpp"
#include "modes/royale/rules/zone.hpp"

namespace ringfall::royale {
namespace {

constexpr Ratio emptiest_tank = percent(40);
constexpr Length farthest_exit = metres(8);  // from a vehicle's side
constexpr int zone_damage_seconds = 5;       // the zone damages vehicles this often

bool is_active(const Vehicle& vehicle) {
    return vehicle.durability > 0 && (vehicle.riders > 0 || vehicle.speed > 0);
}

bool is_parked(const Vehicle& vehicle) {
    return vehicle.durability > 0 && !is_active(vehicle);
}

void relist(World& world, const Vehicle& before, const Vehicle& after) {
    std::vector<Id>& active = world.active_vehicles;
    if (is_active(before)) std::erase(active, before.id);
    if (is_parked(before)) world.parked_vehicles.remove(before.id, before.position);
    if (is_active(after)) active.insert(std::ranges::lower_bound(active, after.id), after.id);
    if (!is_parked(after)) return;
    world.parked_vehicles.insert(after.id, after.position);
    note_parked_vehicle(world, after.position);
}

std::optional<Vec2> exit_spot(const World& world, const Vehicle& vehicle, const Agent& agent) {
    const Map& map = world.map;
    const Length radius = world.physique(agent.id).radius;
    const Length side = world.type_of(vehicle).radius + radius;
    const Vec3 seat = map.above_ground(vehicle.position, standing_height);
    // The sides first, left for even seats and right for odd ones, and the front last.
    const int hand = agent.seat % 2 == 0 ? -1 : 1;
    for (Length gap = centimetres(20); gap <= farthest_exit; gap += metres(1)) {
        for (const int eighths : {2, 6, 3, 5, 4, 1, 7, 0}) {
            const Vec2 spot = vehicle.position +
                              polar(vehicle.heading + hand * eighths * full_turn / 8, side + gap);
            if (!map.on_mainland(spot) || !fits(map, spot, radius)) continue;
            if (!trace(map, seat, map.above_ground(spot, standing_height)).stopped) return spot;
        }
    }
    if (map.walkable(map.cell_at(vehicle.position))) return vehicle.position;
    return std::nullopt;
}

void damage_outside_zone(World& world) {
    const Phase* phase = damaging_phase(world);
    if (phase == nullptr || world.tick() % (zone_damage_seconds * world.tick_rate()) != 0) return;
    const Health damage = narrow(
        std::min<std::int64_t>(std::int64_t{phase->dps} * zone_damage_seconds, any_health.high));
    for (const Vehicle& vehicle : world.vehicles) {
        if (vehicle.durability == 0 || contains(world.zone->now, vehicle.position)) continue;
        world.vehicle_damage.push_back({vehicle.id, damage, Cause::zone});
    }
}

void throw_out_riders(World& world, const Vehicle& wreck, AgentId attacker) {
    for (const AgentId id : world.bodies.id) {
        Agent& rider = world.agents[id];
        if (rider.vehicle != wreck.id) continue;
        get_out(world, rider);
        // Whoever finds no ground drowns.
        if (rider.status == Status::riding)
            world.wounds.push_back({id, any_health.high, Cause::vehicle, attacker});
    }
}

void explode(World& world, const Vehicle& wreck, AgentId attacker) {
    if (wreck.riders > 0) throw_out_riders(world, wreck, attacker);
    const Vehicles& rules = *world.settings.vehicles;
    blast(world, {wreck.position, rules.blast_radius}, rules.blast_damage, attacker, none);
}

}  // namespace

void index_vehicles(World& world) {
    world.active_vehicles.clear();
    world.parked_vehicles.clear();
    for (const Vehicle& vehicle : world.vehicles) {
        if (is_active(vehicle)) {
            world.active_vehicles.push_back(vehicle.id);
        } else if (is_parked(vehicle)) {
            world.parked_vehicles.insert(vehicle.id, vehicle.position);
        }
    }
}

void put_vehicle(World& world, const Vehicle& vehicle) {
    const Vehicle& before = world.vehicles[vehicle.id];
    const bool stays_listed = is_active(vehicle) ? is_active(before)
                                                 : is_parked(before) && is_parked(vehicle) &&
                                                       vehicle.position == before.position;
    if (!stays_listed) relist(world, before, vehicle);
    world.vehicles.set(vehicle);
}

void park_vehicles(World& world) {
    if (!world.settings.vehicles) return;
    const Vehicles& rules = *world.settings.vehicles;
    const auto add = [&](std::int32_t type, Vec2 position, Angle heading, Ratio tank) {
        world.parked_vehicles.insert(world.vehicles.size(), position);
        world.vehicles.set({.id = world.vehicles.size(),
                            .type = type,
                            .position = position,
                            .heading = wrapped(heading),
                            .fuel = times(rules.indexed[type]->fuel, tank),
                            .durability = rules.indexed[type]->durability});
    };
    const auto is_taken = [&](Vec2 place) {
        bool taken = false;
        world.parked_vehicles.for_each_in({place, 2 * world.settings.widest_vehicle},
                                          [&](const Grid::Entry&) { taken = true; });
        return taken && world.settings.flags.solid_bodies;
    };
    for (const PlacedVehicle& placed : rules.placed)
        add(placed.type_index, placed.position, from_degrees(placed.heading), one);

    Random& random = world.streams[Purpose::vehicles];
    const std::int64_t land =
        world.map.regions().mainland_cells() * square(world.map.cell_size()) / square(one);
    for (int type = 0; type < std::ssize(rules.indexed); ++type) {
        const std::vector<Vec2>& places =
            rules.parking[static_cast<int>(rules.indexed[type]->medium)];
        const int count = places.empty() ? 0
                                         : scale(land, rules.indexed[type]->per_km2,
                                                 std::int64_t{1'000'000} * one);
        for (int i = 0; i < count; ++i) {
            const Vec2 place = places[random.below(places.size())];
            const Angle heading = random.below(full_turn);
            const Ratio tank = random.between(emptiest_tank, one);
            if (!is_taken(place)) add(type, place, heading, tank);
        }
    }
    index_vehicles(world);
    world.clear_roads.resize(world.vehicles.size());
}

void take_seat(World& world, Agent& agent, Id id) {
    if (!world.vehicles.has(id) || agent.status != Status::standing) return;
    Vehicle vehicle = world.vehicles[id];
    const VehicleType& type = world.type_of(vehicle);
    const Length reach =
        type.radius +
        (type.medium == Medium::water ? farthest_exit : world.settings.handling.reach);
    if (vehicle.durability == 0 || vehicle.riders == type.seats ||
        vehicle.speed > world.settings.vehicles->safe_speed)
        return;
    if (!within(vehicle.position, world.position(agent.id),
                reach + world.physique(agent.id).radius))
        return;
    if (trace(world.map, world.eye(agent.id),
              world.map.above_ground(vehicle.position, standing_height))
            .stopped)
        return;

    std::uint32_t taken = 0;
    for (const AgentId mate : world.scenario.teams[world.team_of(agent.id)].members) {
        if (world.agents[mate].vehicle == id) taken |= 1U << world.agents[mate].seat;
    }
    if (std::popcount(taken) != vehicle.riders) return;  // another team has it
    agent.status = Status::riding;
    agent.vehicle = id;
    agent.seat = std::countr_one(taken);
    agent.shots = 0;
    agent.moving = 0;
    interrupt_task(agent);
    world.bodies.place(world.bodies.slot_of(agent.id), vehicle.position);
    ++vehicle.riders;
    if (agent.seat == 0) vehicle.driver = agent.id;
    put_vehicle(world, vehicle);
    world.emit(Boarded{agent.id, id, vehicle.type, agent.seat});
}

void leave_seat(World& world, Agent& agent) {
    Vehicle vehicle = world.vehicles[agent.vehicle];
    --vehicle.riders;
    world.clear_roads[vehicle.id] = {};
    if (vehicle.driver == agent.id) {
        vehicle.driver = none;
        vehicle.cruise = 0;
    }
    put_vehicle(world, vehicle);
    agent.status = Status::standing;
    agent.vehicle = none;
    agent.seat = 0;
}

void get_out(World& world, Agent& agent) {
    const Vehicle vehicle = world.vehicles[agent.vehicle];
    const std::optional<Vec2> spot = exit_spot(world, vehicle, agent);
    if (!spot) return;
    leave_seat(world, agent);
    world.bodies.place(world.bodies.slot_of(agent.id), *spot);
    if (world.settings.flags.driving_interrupts_tasks) interrupt_task(agent);
    world.emit(Alighted{agent.id, vehicle.id, *spot});
    world.wake_list.push_back(agent.id);
}

void damage_vehicles(World& world) {
    if (!world.settings.vehicles) return;
    damage_outside_zone(world);
    // An explosion damages other vehicles, which makes a further round.
    while (!world.vehicle_damage.empty()) {
        sort_by(world.vehicle_damage, [&](const VehicleDamage& d) {
            return std::tuple{d.vehicle, d.damage,
                              d.attacker == none ? 0 : world.tie_break(d.attacker), d.cause,
                              d.victim};
        });
        const std::size_t round = world.vehicle_damage.size();
        for (std::size_t i = 0; i < round; ++i) {
            const VehicleDamage hit = world.vehicle_damage[i];
            Vehicle vehicle = world.vehicles[hit.vehicle];
            if (vehicle.durability == 0 || hit.damage == 0) continue;
            vehicle.durability = std::max(0, vehicle.durability - hit.damage);
            if (vehicle.durability == 0) vehicle.speed = 0;
            put_vehicle(world, vehicle);
            if (hit.cause != Cause::zone || vehicle.durability == 0) {
                world.emit(VehicleHit{vehicle.id, hit.attacker, hit.victim, hit.cause, hit.damage,
                                      vehicle.durability, vehicle.position});
            }
            if (vehicle.durability == 0) explode(world, vehicle, hit.attacker);
        }
        world.vehicle_damage.erase(
            world.vehicle_damage.begin(),
            world.vehicle_damage.begin() + static_cast<std::ptrdiff_t>(round));
    }
}

}  // namespace ringfall::royale
