#include "engine/motion/slide.hpp"
#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/tactics/walking.hpp"

namespace ringfall::royale {
namespace {

constexpr Length parking_distance = metres(40);
constexpr Length boarding_distance = metres(70);  // a driver waits for mates this near
constexpr Seconds longest_wait = seconds(25);
constexpr Length shortest_crossing = metres(40);
constexpr Length sounding_step = metres(6);
constexpr Length longest_charge = metres(100);
constexpr int most_setbacks = 2;

const VehicleType& vehicle_type(const Turn& turn, const Vehicle& vehicle) {
    return *turn.context.rules.vehicles->indexed[vehicle.type];
}

// Where a straight crossing lands that brings the bot well nearer to its target, if one does.
std::optional<Vec2> useful_crossing(const Turn& turn, const Vehicle& boat, Vec2 target) {
    const Map& map = turn.context.map;
    const Length radius = vehicle_type(turn, boat).radius;
    const Length now = distance(turn.position(), target);
    for (const int turns : {0, 1, -1, 2, -2, 3, -3}) {
        const Vec2 step =
            polar(bearing(target - boat.position) + turns * full_turn / 24, sounding_step);
        Vec2 shore = boat.position;
        for (Length sailed = 0; sailed < now && fits(map, shore + step, radius, Medium::water);
             sailed += sounding_step)
            shore = shore + step;
        const bool lands = map.on_mainland(shore + step) || map.on_mainland(shore + step + step);
        if (lands &&
            distance(shore, target) + distance(turn.position(), boat.position) + shortest_crossing <
                now)
            return shore + step;
    }
    return std::nullopt;
}

void choose_vehicle(Turn& turn) {
    const Rotation& rotation = turn.mind.rotation;
    const Length way = distance(turn.position(), rotation.target);
    Length least = way / 3;
    for (const Vehicle& vehicle : turn.view.vehicles) {
        const Length walk = distance(turn.position(), vehicle.position);
        if (walk >= least || vehicle.riders > 0 || turn.mind.spurned_vehicles.has(vehicle.id) ||
            vehicle.fuel < way / 2)
            continue;
        const VehicleType& type = vehicle_type(turn, vehicle);
        const bool seats_all = type.seats > std::ssize(turn.view.mates);
        if (vehicle.durability < type.durability / 4 || (!seats_all && !is_pressed_by_zone(turn)))
            continue;
        if (type.medium == Medium::water) {
            const std::optional<Vec2> shore = useful_crossing(turn, vehicle, rotation.target);
            if (!shore) continue;
            turn.mind.driving.shore = *shore;
        }
        least = walk;
        turn.mind.errand = {Errand::Kind::vehicle, vehicle.position, turn.after(seconds(60)),
                            vehicle.id};
    }
}

void join_driver(Turn& turn) {
    for (const Mate& mate : turn.view.mates) {
        const bool waits = mate.vehicle != none &&
                           mate.vehicle != turn.mind.spurned_vehicles.last() &&
                           within(mate.position, turn.position(), boarding_distance);
        if (waits)
            turn.mind.errand = {Errand::Kind::vehicle, mate.position, turn.after(longest_wait),
                                mate.vehicle};
    }
}

bool alight(Turn& turn, const Vehicle& vehicle) {
    if (vehicle.cruise > 0 && vehicle.driver == turn.self().id) turn.order(Halt{});
    Driving& driving = turn.mind.driving;
    if (vehicle.speed <= turn.context.rules.vehicles->safe_speed / 2) {
        turn.order(Jump{});
        ++driving.tries_to_alight;
    }
    // A boat that has stopped under a cliff goes back.
    if (driving.tries_to_alight > 3)
        driving = {.boarded = turn.now(), .shore = driving.mooring, .mooring = driving.mooring};
    // Where one vehicle got stuck, others will.
    if (driving.setbacks > most_setbacks) turn.mind.next_ride = turn.after(seconds(20));
    turn.wake_in(milliseconds(500));
    return true;
}

bool waits_for_mates(const Turn& turn, const Vehicle& vehicle) {
    if (vehicle.riders == vehicle_type(turn, vehicle).seats ||
        !turn.lately(turn.mind.driving.boarded, longest_wait))
        return false;
    return vehicle.speed == 0 && !turn.mind.driving.waypoint &&
           std::ranges::any_of(turn.view.mates, [&](const Mate& mate) {
               return mate.status == Status::standing &&
                      within(mate.position, vehicle.position, boarding_distance);
           });
}

// Called when the last order has ended. Empty if there is no way on.
std::optional<Vec2> next_stop(Turn& turn, const Vehicle& vehicle, const VehicleType& type) {
    Driving& driving = turn.mind.driving;
    const Length near = type.turning_radius + metres(4);
    const bool reached = driving.waypoint && within(*driving.waypoint, vehicle.position, near);
    if (driving.waypoint && !reached && ++driving.setbacks > most_setbacks) return std::nullopt;
    if (type.medium == Medium::water) return reached ? std::nullopt : std::optional(driving.shore);

    Walk& walk = turn.mind.walk;
    if (!reached || walk.goal != turn.mind.rotation.target) {
        walk.goal = turn.mind.rotation.target;
        if (!turn.router->plan(vehicle.position, *walk.goal, walk.route)) return std::nullopt;
    }
    // It passes over waypoints too near to steer for.
    std::optional<Vec2> waypoint = reached ? *driving.waypoint : vehicle.position;
    for (int skipped = 0; waypoint && within(*waypoint, vehicle.position, near); ++skipped) {
        waypoint = skipped < 8 ? turn.router->next_waypoint(walk.route, *waypoint, type.radius)
                               : std::nullopt;
    }
    return waypoint;
}

// The place beside the first vehicle that stands in the way, or else the waypoint.
Vec2 round_obstacles(const Turn& turn, const Vehicle& own, Vec2 waypoint) {
    const VehicleType& type = vehicle_type(turn, own);
    Vec2 target = waypoint;
    for (const Vehicle& other : turn.view.vehicles) {
        const Length berth = type.radius + vehicle_type(turn, other).radius + metres(1);
        const Vec2 way = other.position - own.position;
        if (other.id == own.id || other.speed > 0 || within({}, way, 2 * type.turning_radius) ||
            !near_segment(other.position, own.position, target, berth))
            continue;
        const Angle side = cross(way, waypoint - own.position) < 0 ? -quarter_turn : quarter_turn;
        target = other.position + polar(bearing(way) + side, berth + metres(1));
    }
    const bool afloat = type.medium == Medium::water;
    return afloat || turn.router->clear_walk(own.position, target, type.radius) ? target : waypoint;
}

// An enemy on foot ahead whom the driver feels like running over, where it will be by then.
std::optional<Vec2> ramming_point(const Turn& turn, const Vehicle& vehicle) {
    const VehicleType& type = vehicle_type(turn, vehicle);
    if (vehicle.speed <= turn.context.rules.vehicles->safe_speed || is_pressed_by_zone(turn))
        return std::nullopt;
    for (const Sighting& enemy : turn.view.enemies) {
        const Vec2 way = enemy.foot.xy() - vehicle.position;
        if (enemy.status == Status::riding || enemy.status == Status::falling ||
            !within({}, way, longest_charge) ||
            std::abs(turn_between(vehicle.heading, bearing(way))) > full_turn / 10 ||
            !turn.mind.fixed_chance(enemy.id, turn.temperament().aggression))
            continue;
        const Vec2 meeting =
            way + scale(enemy.velocity, time_to_cover(length(way), vehicle.speed), one);
        const Vec2 beyond =
            vehicle.position + with_length(meeting, length(meeting) + 3 * type.turning_radius);
        if (turn.router->clear_walk(vehicle.position, beyond, type.radius)) return beyond;
    }
    return std::nullopt;
}

}  // namespace

bool fetch_vehicle(Turn& turn) {
    if (!turn.context.rules.vehicles) return false;
    Errand& errand = turn.mind.errand;
    const Rotation& rotation = turn.mind.rotation;
    const bool long_way =
        !rotation.arrived && turn.now() >= std::max(rotation.leave, turn.mind.next_ride) &&
        !within(turn.position(), rotation.target, turn.temperament().drive_distance);
    if (errand.kind != Errand::Kind::vehicle) join_driver(turn);
    if (errand.kind != Errand::Kind::vehicle && long_way) {
        const Mate* leader = leader_of(turn.view);
        if (leader != nullptr && within(leader->position, turn.position(), boarding_distance))
            return false;
        turn.attention.vehicles = true;
        choose_vehicle(turn);
    }
    if (errand.kind != Errand::Kind::vehicle) return false;
    const Length reach = turn.context.rules.handling.reach + turn.physique().radius;
    if (!within(turn.position(), errand.place, reach) && pursue_errand(turn, Gait::sprint))
        return true;
    turn.order(Mount{.vehicle = errand.subject});
    turn.mind.driving = {
        .boarded = turn.now(), .shore = turn.mind.driving.shore, .mooring = turn.position()};
    turn.mind.spurned_vehicles.add(errand.subject);
    errand = {};
    turn.wake_at(turn.now());
    return true;
}

bool ride(Turn& turn) {
    if (!turn.view.ride) return false;
    const Vehicle& vehicle = *turn.view.ride;
    const VehicleType& type = vehicle_type(turn, vehicle);
    Driving& driving = turn.mind.driving;
    turn.wake_in(seconds(2));
    if (vehicle.driver != turn.self().id) return vehicle.driver != none || alight(turn, vehicle);

    const Rotation& rotation = turn.mind.rotation;
    const bool there =
        type.medium == Medium::ground &&
        (rotation.arrived || within(vehicle.position, rotation.target, parking_distance));
    if (there || vehicle.fuel == 0 || driving.setbacks > most_setbacks)
        return alight(turn, vehicle);
    turn.attention.vehicles = true;
    const Speed safe = turn.context.rules.vehicles->safe_speed;
    if (const auto point =
            type.medium == Medium::ground ? ramming_point(turn, vehicle) : std::nullopt) {
        turn.order(Drive{.target = *point, .cruise = type.top_speed, .arrival = type.top_speed});
        driving.waypoint.reset();
        turn.wake_in(milliseconds(400));
        return true;
    }
    // Wedged against a wall or another vehicle, it would wait for ever.
    const bool waits = waits_for_mates(turn, vehicle);
    if (waits || !within(vehicle.position, driving.progress_place, metres(3))) {
        driving.last_progress = turn.now();
        driving.progress_place = vehicle.position;
    }
    if (!turn.lately(driving.last_progress, seconds(6))) driving.setbacks = most_setbacks + 1;
    if (vehicle.cruise > 0) return true;
    if (waits) {
        turn.wake_in(seconds(1));
        return true;
    }
    driving.waypoint = next_stop(turn, vehicle, type);
    if (!driving.waypoint) {
        driving.setbacks = most_setbacks + 1;
        return alight(turn, vehicle);
    }
    // After a swerve it has no waypoint, and so plans anew.
    const Vec2 target = round_obstacles(turn, vehicle, *driving.waypoint);
    if (target != *driving.waypoint) driving.waypoint.reset();
    // It takes each corner a little faster than is safe, and a shore slowly.
    turn.order(Drive{.target = target,
                     .cruise = type.top_speed,
                     .arrival = type.medium == Medium::water ? safe / 2 : safe + safe / 3});
    return true;
}

}  // namespace ringfall::royale
