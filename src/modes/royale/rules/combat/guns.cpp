#include "modes/royale/rules/combat/guns.hpp"

#include "map/trace.hpp"
#include "modes/royale/rules/combat/bullets.hpp"
#include "modes/royale/rules/items/airdrops.hpp"
#include "modes/royale/rules/items/inventory.hpp"
#include "modes/royale/rules/tasks.hpp"

namespace ringfall::royale {
namespace {

// How far to either side of the yaw a blow lands.
constexpr Angle blow_arc = full_turn / 6;

void strike(World& world, const Agent& agent, const Melee& melee) {
    const Vec3 eye = world.eye(agent.id);
    AgentId victim = none;
    std::pair<Area, std::uint64_t> nearest;
    world.bodies.for_each_in({eye.xy(), melee.reach + world.settings.widest_radius}, [&](int slot) {
        const AgentId other = world.bodies.id[slot];
        const Vec2 way = world.bodies.position(slot) - eye.xy();
        if (other == agent.id || !world.may_hurt(agent.id, other) ||
            world.agents[other].altitude > 0)
            return;
        if (!within({}, way, melee.reach + world.bodies.radius[slot])) return;
        if (way != Vec2{} && std::abs(turn_between(agent.yaw, bearing(way))) > blow_arc) return;
        if (trace(world.map, eye, world.eye(other)).stopped) return;
        const std::pair rank{dot(way, way), world.tie_break(other)};
        if (victim != none && rank > nearest) return;
        victim = other;
        nearest = rank;
    });
    if (victim == none) return;
    world.wounds.push_back({victim, melee.damage, Cause::melee, agent.id, none, Part::whole,
                            narrow(square_root(nearest.first))});
}

void shoot(World& world, Agent& agent) {
    const Gear& gear = world.settings.gear;
    const Kit& kit = world.kits[agent.id];
    const Weapon& weapon = *gear[agent.weapon].weapon;
    Item gun = world.items[kit[agent.weapon].item];
    --gun.loaded;
    put_item(world, gun);
    if (gear[gun.kind].ammunition != none) --world.stock[gear[gun.kind].ammunition];

    const Vec3 muzzle = world.eye(agent.id);
    const Angle pitch = std::min(agent.pitch + agent.recoil, quarter_turn);
    world.emit(Shot{agent.id, agent.weapon, muzzle, agent.yaw, pitch});
    agent.last_shot = world.tick();
    if (weapon.calls_airdrop) return call_airdrop(world, muzzle.xy(), agent.id);

    const Fixed still =
        with_attachments(weapon.spread, &Attachment::spread, agent.weapon, kit, gear);
    const Angle spread = from_degrees(still + (agent.moving != 0 ? weapon.moving_spread : 0));
    Random& random = world.streams.of_agent(agent.id);
    for (int pellet = 0; pellet < weapon.pellets; ++pellet) {
        const Angle aside = random.bell(spread);
        const Angle above = random.bell(spread);
        launch_bullet(world,
                      {.origin = muzzle,
                       .shooter = agent.id,
                       .weapon = agent.weapon,
                       .damage = (weapon.damage + pellet) / weapon.pellets,
                       .view_delay = agent.view_delay},
                      agent.yaw + aside, pitch + above);
    }
    const Fixed kick =
        with_attachments(weapon.recoil, &Attachment::recoil, agent.weapon, kit, gear);
    agent.recoil = std::min(agent.recoil + from_degrees(kick), quarter_turn);
}

// Returns the time until the hands are free again; empty if nothing could be done.
std::optional<Seconds> pull_trigger(World& world, Agent& agent) {
    if (agent.weapon == none) {
        if (!world.settings.melee) return std::nullopt;
        strike(world, agent, *world.settings.melee);
        return world.settings.melee->interval;
    }
    if (world.kits[agent.id][agent.weapon].loaded == 0) return std::nullopt;
    shoot(world, agent);
    return world.settings.gear[agent.weapon].weapon->interval;
}

void settle_aim(const World& world, Agent& agent) {
    if (agent.recoil == 0) return;
    const Fixed recovery =
        agent.weapon == none ? 90 * one : world.settings.gear[agent.weapon].weapon->recoil_recovery;
    agent.recoil = std::max(0, agent.recoil - world.this_tick(from_degrees(recovery)));
}

}  // namespace

// The cooldown keeps fractions of a tick, so a fire rate holds whatever the tick rate.
void fire_weapons(World& world) {
    for (const AgentId id : world.busy) {
        Agent& agent = world.agents[id];
        settle_aim(world, agent);
        const bool wants_to_fire = agent.shots > 0;
        while (agent.shots > 0 && agent.cooldown < one && agent.task == Task::idle) {
            const std::optional<Seconds> interval = pull_trigger(world, agent);
            agent.shots = interval ? agent.shots - 1 : 0;
            agent.cooldown += interval.value_or(0) * world.tick_rate();
        }
        agent.cooldown = std::max(0, agent.cooldown - one);
        const bool emptied =
            wants_to_fire && agent.weapon != none && world.kits[id][agent.weapon].loaded == 0;
        if (emptied) {
            agent.shots = 0;
            start_task(world, agent, Task::reload, none);
        }
    }
}

}  // namespace ringfall::royale
