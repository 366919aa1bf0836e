#include "modes/royale/rules/combat/throwables.hpp"

#include "map/trace.hpp"
#include "modes/royale/rules/combat/damage.hpp"
#include "modes/royale/rules/items/inventory.hpp"
#include "modes/royale/rules/tasks.hpp"

namespace ringfall::royale {
namespace {

// Even in smoke one sees this far.
constexpr Length smoke_sight = metres(2);

// A grenade drops this far short of what it hits.
constexpr Length rebound = centimetres(20);

const Throwable& throwable_of(const World& world, KindId kind) {
    return *world.settings.gear[kind].throwable;
}

// Moving by the mean of the tick's first and last velocity follows the parabola exactly.
void arc(const World& world, Grenade& grenade) {
    const Speed fall = world.this_tick(gravity);
    const Vec3 mean = grenade.velocity - Vec3{0, 0, fall / 2};
    const Vec3 to = grenade.position + scale(mean, 1, world.tick_rate());
    const Trace path = trace(world.map, grenade.position, to);
    if (!path.stopped) {
        grenade.position = to;
        grenade.velocity.z -= fall;
        return;
    }
    const Vec2 impact = along(grenade.position, to, path.reach).xy();
    const bool on_ground =
        along(grenade.position, to, path.reach).z <= world.map.ground_height(impact) + rebound;
    const bool clear =
        on_ground && world.map.terrain(world.map.cell_at(impact)) != Terrain::blocked;
    const Vec2 rest = clear ? impact : impact - with_length(grenade.velocity.xy(), rebound);
    grenade.position = world.map.above_ground(world.map.clamp(rest), 0);
    grenade.velocity = {};
    grenade.resting = 1;
}

void go_off(World& world, const Grenade& grenade) {
    const Throwable& throwable = throwable_of(world, grenade.kind);
    const Vec2 place = grenade.position.xy();
    world.emit(Exploded{grenade.thrower, grenade.kind, place});
    if (throwable.effect == Throwable::Effect::fragments) {
        // One that bursts in the air is that much farther from everyone.
        const Length above = grenade.position.z - world.map.ground_height(place);
        if (above >= throwable.radius) return;
        const Length radius = throwable.radius - std::max(above, 0);
        blast(world, {place, radius}, scale(throwable.damage, radius, throwable.radius),
              grenade.thrower, grenade.kind);
    } else {
        const Tick until = world.tick() + world.scenario.ticks(throwable.duration);
        world.clouds.push_back({world.new_id(), grenade.kind, grenade.thrower, place, until});
    }
}

}  // namespace

void throw_item(World& world, Agent& agent, const Throw& order) {
    const Kit& kit = world.kits[agent.id];
    if (agent.status != Status::standing || agent.cooldown > 0 || !kit.has(order.item)) return;
    const Throwable* throwable = world.settings.gear[order.item].throwable;
    if (throwable == nullptr) return;
    const Vec3 hand = world.eye(agent.id);
    const Speed speed = times(throwable->speed, std::clamp(order.power, 0, one));
    world.grenades.push_back(
        {.id = world.new_id(),
         .kind = order.item,
         .thrower = agent.id,
         .position = hand,
         .velocity = spherical(order.yaw, order.pitch, speed),
         .fuse = throwable->fuse ? world.tick() + world.scenario.ticks(*throwable->fuse) : none});
    use_up(world, kit[order.item].item, 1);
    agent.cooldown = world.settings.handling.throw_time * world.tick_rate();
    interrupt_task(agent);
    world.emit(Thrown{agent.id, order.item, hand.xy()});
}

void fly_grenades(World& world) {
    keep_if(world.grenades, [&](Grenade& grenade) {
        if (grenade.resting == 0) arc(world, grenade);
        const bool due = grenade.fuse == none ? grenade.resting != 0 : grenade.fuse <= world.tick();
        if (due) go_off(world, grenade);
        return !due;
    });
}

void burn(World& world) {
    if (world.clouds.empty()) return;
    keep_if(world.clouds, [&](const Cloud& cloud) { return world.tick() < cloud.until; });
    for (const Cloud& cloud : world.clouds) {
        const Throwable& throwable = throwable_of(world, cloud.kind);
        if (throwable.effect != Throwable::Effect::fire) continue;
        world.bodies.for_each_in({cloud.position, throwable.radius}, [&](int slot) {
            const AgentId id = world.bodies.id[slot];
            if (world.agents[id].altitude > 0 || !world.may_hurt(cloud.thrower, id)) return;
            if (trace(world.map, world.map.above_ground(cloud.position, chest_height),
                      world.eye(id))
                    .stopped)
                return;
            world.wounds.push_back(
                {id, world.this_tick(throwable.damage), Cause::fire, cloud.thrower, cloud.kind});
        });
    }
}

bool smoke_between(const World& world, Vec3 eye, Vec3 target) {
    return std::ranges::any_of(world.clouds, [&](const Cloud& cloud) {
        const Throwable& throwable = throwable_of(world, cloud.kind);
        if (throwable.effect != Throwable::Effect::smoke ||
            within(eye.xy(), target.xy(), smoke_sight))
            return false;
        const Vec3 base = world.map.above_ground(cloud.position, -throwable.radius);
        return sweep(eye, target, {base, throwable.radius, 2 * throwable.radius + standing_height})
            .has_value();
    });
}

}  // namespace ringfall::royale
