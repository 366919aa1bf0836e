#include "modes/royale/rules/motion/flight.hpp"

#include "modes/royale/rules/motion/movement.hpp"

namespace ringfall::royale {
namespace {

// Where a ray from a point on the map leaves it.
Vec2 edge_toward(const Map& map, Vec2 from, Angle direction) {
    Vec2 way = polar(direction, metres(32'000));
    const Vec2 gap = map.clamp(from + way) - from;
    if (gap.x != way.x) way = scale(way, std::abs(gap.x), std::abs(way.x));
    if (std::abs(gap.y) < std::abs(way.y)) way = scale(way, std::abs(gap.y), std::abs(way.y));
    return map.clamp(from + way);
}

bool has_opened(const Flight& flight, const Agent& jumper) {
    return jumper.altitude <= flight.parachute_altitude;
}

Vec2 drift_toward(Vec2 from, Vec2 to, Length stride) {
    return within(from, to, stride) ? to - from : with_length(to - from, stride);
}

// Whoever comes down over water or a wall skims on to the nearest ground, and takes no orders
// until then.
Vec2 touch_down(World& world, Agent& agent, Vec2 position) {
    const Length radius = world.physique(agent.id).radius;
    if (agent.moving == 0) agent.target = standing_room(world.map, position, radius);
    agent.moving = 1;
    const Vec2 step = drift_toward(position, agent.target,
                                   world.this_tick(world.settings.flight->parachute_drift));
    if (position + step != agent.target) return step;
    agent.status = Status::standing;
    agent.moving = 0;
    world.emit(Landed{agent.id, agent.target});
    world.wake_list.push_back(agent.id);
    return step;
}

}  // namespace

void draw_flight_line(World& world) {
    if (!world.settings.flight) return;
    Random& random = world.streams[Purpose::flight];
    const Vec2 middle = scale(world.map.size(), 1, 2);
    const Length widest = times(std::min(middle.x, middle.y), world.settings.flight->offset);
    const Angle direction = random.below(full_turn);
    const Vec2 over = middle + polar(direction + quarter_turn, random.between(-widest, widest));
    world.plane->from = edge_toward(world.map, over, direction + half_turn);
    world.plane->to = edge_toward(world.map, over, direction);
}

Vec2 plane_position(const Plane& plane, const Flight& flight, Tick tick, std::int32_t tick_rate) {
    const std::int64_t flown = std::int64_t{flight.speed} * tick / tick_rate;
    const Length whole = distance(plane.from, plane.to);
    return flown >= whole ? plane.to : plane.from + scale(plane.to - plane.from, flown, whole);
}

void leave_plane(World& world, Agent& agent) {
    agent.status = Status::falling;
    if (agent.altitude == 0 && world.settings.flags.ground_jump_ends_move) agent.moving = 0;
    world.jumpers.add(agent.id);
    world.emit(Jumped{agent.id, world.position(agent.id)});
    world.wake_list.push_back(agent.id);
}

void carry_passengers(World& world) {
    if (!world.settings.flight || world.passengers.empty()) return;
    const Vec2 plane =
        plane_position(*world.plane, *world.settings.flight, world.tick(), world.tick_rate());
    world.passengers.keep_if([&](AgentId id) {
        Agent& agent = world.agents[id];
        if (agent.status != Status::aboard) return false;
        const Vec2 position = world.position(id);
        if (position == world.plane->to) leave_plane(world, agent);
        world.bodies.set_step(world.bodies.slot_of(id), plane - position, 1);
        return true;
    });
}

void steer_jumper(World& world, Agent& agent, int slot) {
    const Flight& flight = *world.settings.flight;
    Bodies& bodies = world.bodies;
    const Vec2 position = bodies.position(slot);
    if (agent.altitude == 0) return bodies.set_step(slot, touch_down(world, agent, position), 1);
    const Vec2 target = agent.moving != 0 ? world.map.clamp(agent.target) : position;
    const Speed drift = has_opened(flight, agent) ? flight.parachute_drift : flight.fall_drift;
    const Length stride = drift / world.tick_rate();
    const Vec2 step = drift_toward(position, target, stride);
    if (step == Vec2{}) return bodies.set_step(slot, {}, none);
    // Steps are rounded, so half of the way is as far as one can be trusted to stay on the map.
    bodies.set_step(slot, step, std::max(1, distance(position, target) / (2 * stride + 2)));
}

void sink_jumpers(World& world) {
    if (!world.settings.flight || world.jumpers.empty()) return;
    const Flight& flight = *world.settings.flight;
    const std::array falls{world.this_tick(flight.fall_speed),
                           world.this_tick(flight.parachute_speed)};
    world.jumpers.keep_if([&](AgentId id) {
        Agent& agent = world.agents[id];
        if (agent.status != Status::falling || agent.altitude == 0) return false;
        const bool open = has_opened(flight, agent);
        agent.altitude = std::max(0, agent.altitude - falls[open ? 1 : 0]);
        if (agent.altitude == 0) stop_moving(world, agent);
        if (has_opened(flight, agent) != open) steer_anew(world, id);
        return true;
    });
}

}  // namespace ringfall::royale
