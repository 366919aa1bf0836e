#include "modes/royale/rules/motion/lifts.hpp"

#include "modes/royale/rules/motion/movement.hpp"
#include "modes/royale/rules/tasks.hpp"

namespace ringfall::royale {
namespace {

constexpr Length least_clearance = centimetres(50);

Vec2 farther_end(const LiftPlan& lift, Vec2 point) {
    return distance_squared(point, lift.from) > distance_squared(point, lift.to) ? lift.from
                                                                                 : lift.to;
}

// A cable is straight, and a jump is a parabola over the same line. Both pass over a hill that is
// in their way.
Length altitude_on_lift(const Map& map, const LiftPlan& lift, Vec2 position, Vec2 target) {
    const Vec2 start = farther_end(lift, target);
    const Length whole = distance(start, target);
    const Ratio left = scale(std::min(distance(position, target), whole), one, whole);
    const Length end_level = map.ground_height(target);
    const Length line = end_level + times(map.ground_height(start) - end_level, left);
    const Length rise = lift.type == LiftType::zipline
                            ? lift.height
                            : times(4 * lift.height, times(left, one - left));
    return std::max(line + rise - map.ground_height(position), least_clearance);
}

void leave_lift(World& world, Agent& agent, Vec2 ground) {
    world.emit(LiftEnded{agent.id, agent.lift, world.settings.lifts.all[agent.lift].type, ground});
    agent.status = Status::standing;
    agent.lift = none;
    agent.altitude = 0;
    world.wake_list.push_back(agent.id);
}

}  // namespace

void place_lifts(World& world) {
    world.lifts.clear();
    for (const LiftPlan& lift : world.settings.lifts.all) {
        world.lifts.push_back(
            {narrow(std::ssize(world.lifts)), lift.type, lift.from, lift.to, lift.one_way ? 1 : 0});
    }
}

void board_lift(World& world, Agent& agent, Id id) {
    if (!world.settings.lifts.has(id)) return;
    const LiftPlan& lift = world.settings.lifts.all[id];
    const Vec2 position = world.position(agent.id);
    const Vec2 end = lift.one_way ? lift.to : farther_end(lift, position);
    if (!can_touch(world, agent, end == lift.to ? lift.from : lift.to, 0)) return;
    agent.status = Status::lifted;
    agent.lift = id;
    agent.target = standing_room(world.map, end, world.physique(agent.id).radius);
    agent.yaw = bearing(agent.target - position);
    agent.shots = 0;
    interrupt_task(agent);
    stop_moving(world, agent);
    world.emit(LiftStarted{agent.id, id, lift.type, position});
}

void carry_on_lift(World& world, Agent& agent, int slot) {
    const LiftPlan& lift = world.settings.lifts.all[agent.lift];
    const Vec2 position = world.bodies.position(slot);
    const Length stride = world.this_tick(lift.speed);
    const Vec2 way = agent.target - position;
    if (within({}, way, stride)) {
        world.bodies.set_step(slot, way, 1);
        return leave_lift(world, agent, agent.target);
    }
    const Vec2 step = with_length(way, stride);
    world.bodies.set_step(slot, step, 1);
    agent.altitude = altitude_on_lift(world.map, lift, position + step, agent.target);
}

void fall_off_lift(World& world, Agent& agent) {
    const Vec2 ground =
        standing_room(world.map, world.position(agent.id), world.physique(agent.id).radius);
    world.bodies.place(world.bodies.slot_of(agent.id), ground);
    leave_lift(world, agent, ground);
}

}  // namespace ringfall::royale
