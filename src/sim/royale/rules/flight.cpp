#include "sim/royale/rules/flight.hpp"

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
    world.stirred.push_back(agent.id);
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
    world.emit(Jumped{agent.id, world.position(agent.id)});
    world.stirred.push_back(agent.id);
}

Vec2 fly(World& world, Agent& agent) {
    const Flight& flight = *world.settings.flight;
    const Vec2 position = world.position(agent.id);
    if (agent.status == Status::aboard) {
        if (position == world.plane->to) leave_plane(world, agent);
        return plane_position(*world.plane, flight, world.tick(), world.tick_rate()) - position;
    }
    if (agent.altitude == 0) return touch_down(world, agent, position);
    const bool open = agent.altitude <= flight.parachute_altitude;
    agent.altitude = std::max(
        0, agent.altitude - world.this_tick(open ? flight.parachute_speed : flight.fall_speed));
    const Length stride = (open ? flight.parachute_drift : flight.fall_drift) / world.tick_rate();
    const Vec2 step =
        agent.moving != 0 ? drift_toward(position, world.map.clamp(agent.target), stride) : Vec2{};
    if (agent.altitude == 0) agent.moving = 0;
    return step;
}

}  // namespace ringfall::royale
