#include "sim/royale/rules/movement.hpp"

#include <cstdlib>

#include "sim/royale/rules/flight.hpp"

namespace ringfall::royale {
namespace {

Speed speed_of(const World& world, const Agent& agent) {
    if (agent.status == Status::knocked) return world.settings.knockdown->crawl_speed;
    const Speed run = world.physique(agent.id).speed;
    if (agent.gait == Gait::crouch) return times(run, world.settings.movement.crouch);
    return agent.gait == Gait::sprint ? times(run, world.settings.movement.sprint) : run;
}

// Whether a body that stays in this cell, or leaves it by one step, can touch nothing.
bool in_the_open(const Map& map, Cell cell, Length reach) {
    if (reach > map.cell_size() || cell.column < 1 || cell.row < 1) return false;
    // The last column and row may be cut short by the map's edge.
    if (cell.column + 2 >= map.columns() || cell.row + 2 >= map.rows()) return false;
    for (int row = cell.row - 1; row <= cell.row + 1; ++row) {
        const Cost* costs = &map.costs()[map.index_of({cell.column - 1, row})];
        if (costs[0] == impassable || costs[1] == impassable || costs[2] == impassable)
            return false;
    }
    return true;
}

Tick ticks_to_leave(Length offset, Length step, Length cell_size) {
    if (step == 0) return INT32_MAX;
    return (step > 0 ? cell_size - 1 - offset : offset) / std::abs(step) + 1;
}

void end_order(World& world, Agent& agent) {
    agent.moving = 0;
    world.stirred.push_back(agent.id);
}

// In the open a step holds until the next cell, which may have another cost. Beside a wall it is
// worked out every tick.
void steer_walker(World& world, Agent& agent, int slot) {
    const Map& map = world.map;
    Bodies& bodies = world.bodies;
    const Vec2 position = bodies.position(slot);
    const Cell cell = map.cell_at(position);
    const Cost cost = map.walkable(cell) ? map.cost(cell) : plain_cost;
    const Length stride =
        scale(speed_of(world, agent), plain_cost, std::int64_t{cost} * world.tick_rate());
    const Vec2 way = agent.target - position;
    const Length remaining = length(way);
    const bool arrives = remaining <= stride;
    const Vec2 step = arrives ? way : scale(way, stride, remaining);

    if (stride > 0 && in_the_open(map, cell, bodies.radius[slot] + stride)) {
        const Vec2 offset = position - map.corner_of(cell);
        const Tick glide =
            std::min({ticks_to_leave(offset.x, step.x, map.cell_size()),
                      ticks_to_leave(offset.y, step.y, map.cell_size()), remaining / stride});
        bodies.set_step(slot, step, std::max(glide, 1));
        if (arrives) end_order(world, agent);
        return;
    }
    const Vec2 moved = slide(map, position, step, bodies.radius[slot]) - position;
    bodies.set_step(slot, moved, 1);
    const bool blocked = dot(moved, step) * 256 <= dot(step, step);
    if (arrives || blocked) end_order(world, agent);
}

void steer(World& world, int slot) {
    Bodies& bodies = world.bodies;
    Agent& agent = world.agents[bodies.id[slot]];
    if (agent.status == Status::aboard || agent.status == Status::falling) {
        bodies.set_step(slot, fly(world, agent), 1);
    } else if (agent.status == Status::riding) {
        bodies.set_step(slot, world.vehicles[agent.vehicle].position - bodies.position(slot), 1);
    } else if (agent.moving != 0) {
        steer_walker(world, agent, slot);
    } else {
        bodies.set_step(slot, {}, none);
    }
}

}  // namespace

void move_bodies(World& world) {
    for (int slot = 0, count = world.bodies.size(); slot < count; ++slot) {
        if (world.bodies.glide[slot] == 0) steer(world, slot);
    }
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
