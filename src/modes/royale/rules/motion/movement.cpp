#include "modes/royale/rules/motion/movement.hpp"

#include <cstdlib>

#include "map/walls.hpp"
#include "modes/royale/rules/motion/contacts.hpp"
#include "modes/royale/rules/motion/flight.hpp"
#include "modes/royale/rules/motion/lifts.hpp"
#include "modes/royale/rules/motion/walking.hpp"

namespace ringfall::royale {
namespace {

// How many steps start within the square of cells around the point's own, less an inset.
Tick steps_within(const Map& map, Cell cell, Vec2 point, Vec2 step, int rings, Length inset) {
    const Vec2 offset = point - map.corner_of(cell);
    const Length rim = rings * map.cell_size() - inset;
    const auto along_axis = [&](Length from, Length by) {
        const Length room = rim + (by > 0 ? map.cell_size() - 1 - from : from);
        return by == 0 ? INT32_MAX : room / std::abs(by) + 1;
    };
    return std::min(along_axis(offset.x, step.x), along_axis(offset.y, step.y));
}

// Whether all of the box around a disc's way is walkable, and the way meets no wall.
bool is_unobstructed(const Map& map, Vec2 from, Vec2 to, Length radius) {
    const Vec2 low{std::min(from.x, to.x) - radius, std::min(from.y, to.y) - radius};
    const Vec2 high{std::max(from.x, to.x) + radius, std::max(from.y, to.y) + radius};
    if (!map.contains(low) || !map.contains(high)) return false;
    const Cell first = map.cell_at(low);
    const Cell last = map.cell_at(high);
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            const Cost cost = map.cost({column, row});
            if (map.is_open(cost)) continue;
            if (cost == impassable || runs_into_wall(map, {column, row}, from, to, radius))
                return false;
        }
    }
    return true;
}

// How many times, up to `most`, a body can take the step at the same cost and touch nothing.
Tick free_steps(const Map& map, Vec2 position, Vec2 step, Length radius, Tick most) {
    const Cell cell = map.cell_at(position);
    const Length reach = radius + std::max(std::abs(step.x), std::abs(step.y));
    const int rings = map.walkable(cell) ? map.evenness(cell) : 0;
    if (rings * map.cell_size() > reach)
        return std::min(most, steps_within(map, cell, position, step, rings, reach));
    const Tick ticks = std::min(most, steps_within(map, cell, position, step, 0, 0));
    if (reach < map.cell_size() && map.is_open_around(cell)) return ticks;
    const Vec2 end = position + Vec2{step.x * ticks, step.y * ticks};
    return is_unobstructed(map, position, end, radius) ? ticks : 0;
}

void end_order(World& world, Agent& agent) {
    agent.moving = 0;
    world.wake_list.push_back(agent.id);
}

// A step holds until the ground may have another cost. Against a wall it is worked out every tick.
void steer_walker(World& world, Agent& agent, int slot) {
    const Map& map = world.map;
    Bodies& bodies = world.bodies;
    const Vec2 position = bodies.position(slot);
    const Speed speed =
        walking_speed(world.settings, world.physique(agent.id), agent.status, agent.gait);
    const Footstep next = footstep(map, position, agent.target, speed, world.tick_rate());
    const auto [step, stride, remaining] = next;

    const Tick most = stride > 0 ? std::max(remaining / stride, 1) : 1;
    const Tick glide = free_steps(map, position, step, bodies.radius[slot], most);
    if (glide > 0 && stride > 0) {
        bodies.set_step(slot, step, glide);
        const Vec2 next_stop = position + Vec2{step.x * glide, step.y * glide};
        map.prefetch_walk(next_stop);
        if (next.arrives()) end_order(world, agent);
        return;
    }
    const Vec2 moved = slide(map, position, step, bodies.radius[slot]) - position;
    bodies.set_step(slot, moved, 1);
    if (next.ends_order(moved)) end_order(world, agent);
}

void steer(World& world, int slot) {
    Bodies& bodies = world.bodies;
    Agent& agent = world.agents[bodies.id[slot]];
    if (agent.status == Status::falling) {
        steer_jumper(world, agent, slot);
    } else if (agent.status == Status::riding) {
        bodies.set_step(slot, world.vehicles[agent.vehicle].position - bodies.position(slot), 1);
    } else if (agent.moving != 0) {
        steer_walker(world, agent, slot);
    } else if (agent.status == Status::lifted) {
        carry_on_lift(world, agent, slot);
    } else {
        bodies.set_step(slot, {}, none);
    }
}

}  // namespace

void move_bodies(World& world) {
    for_each_where(
        world.bodies.size(), [&](int first) { return lanes_of(world.bodies.glide, first) == 0; },
        [&](int slot) {
            steer(world, slot);
            if (world.settings.flags.solid_bodies &&
                is_on_foot(world.agents[world.bodies.id[slot]]))
                world.steered.push_back(slot);
        });
    for (const int slot : world.steered) foresee_contacts(world, slot);
    world.steered.clear();
    world.bodies.advance();
}

void steer_anew(World& world, AgentId agent) {
    world.bodies.glide[world.bodies.slot_of(agent)] = 0;
}

void stop_moving(World& world, Agent& agent) {
    agent.moving = 0;
    steer_anew(world, agent.id);
}

}  // namespace ringfall::royale
