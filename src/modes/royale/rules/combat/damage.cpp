#include "modes/royale/rules/combat/damage.hpp"

#include <tuple>

#include "core/sort.hpp"
#include "map/trace.hpp"
#include "modes/royale/rules/combat/lives.hpp"
#include "modes/royale/rules/items/inventory.hpp"
#include "modes/royale/rules/motion/vehicles.hpp"
#include "modes/royale/rules/tasks.hpp"

namespace ringfall::royale {
namespace {

constexpr Length blast_height = centimetres(50);

Health through_armour(World& world, const Wound& wound, Health damage) {
    const bool on_vest = wound.part == Part::torso || wound.cause == Cause::explosion;
    if (!on_vest && wound.part != Part::head) return damage;
    const Kit& kit = world.kits[wound.victim];
    const KindId kind = kit.in(on_vest ? Socket::vest : Socket::helmet);
    if (kind == none || damage == 0) return damage;
    const Armour& armour = *world.settings.gear[kind].armour;
    Item worn = world.items[kit[kind].item];
    worn.wear += damage;
    if (worn.wear >= armour.durability) {
        use_up(world, worn.id, 1);
    } else {
        put_item(world, worn);
    }
    return damage - times(damage, armour.reduction);
}

Health through_shield(const World& world, Agent& agent, const Wound& wound) {
    if (agent.status == Status::knocked) return wound.damage;
    const Health capacity = shield_capacity(world.kits[agent.id], world.settings);
    const Health absorbed = std::clamp(capacity - agent.shield_gap, 0, wound.damage);
    agent.shield_gap += absorbed;
    return wound.damage - absorbed;
}

void suffer(World& world, Agent& agent, const Wound& wound) {
    world.maybe_busy.add(agent.id);
    if (wound.cause == Cause::zone || wound.cause == Cause::bleed_out) {
        const Health lost = std::min(wound.damage, agent.health);
        agent.health -= lost;
        if (wound.cause == Cause::zone)
            agent.zone_damage = std::min(agent.zone_damage + lost, any_health.high);
        return;
    }
    const Health unshielded = through_shield(world, agent, wound);
    const Health damage = through_armour(world, wound, unshielded);
    agent.health = std::max(0, agent.health - damage);
    if (wound.cause != Cause::fire) {
        world.emit(Hit{wound.victim, wound.attacker, wound.cause, wound.weapon, wound.part,
                       damage + wound.damage - unshielded, agent.health});
    }
    if (wound.cause != Cause::fire || agent.last_hit != world.tick() - 1)
        world.wake_list.push_back(agent.id);
    agent.last_hit = world.tick();
    interrupt_task(agent);
}

}  // namespace

void blast(World& world, const Circle& area, Health damage, AgentId attacker, KindId weapon) {
    const Vec3 center = world.map.above_ground(area.center, blast_height);
    const auto damage_at = [&](Vec3 point, Length gap) -> Health {
        const Trace path = trace(world.map, center, point, one);
        if (gap >= area.radius || path.stopped) return 0;
        return times(scale(damage, area.radius - gap, area.radius), one - path.cover);
    };
    world.bodies.for_each_in(area, [&](int slot) {
        const AgentId id = world.bodies.id[slot];
        const Length gap =
            std::max(distance(area.center, world.position(id)), world.agents[id].altitude);
        const Health taken = world.may_hurt(attacker, id) ? damage_at(world.eye(id), gap) : 0;
        const bool present = attacker != none && world.agents[attacker].status != Status::dead;
        const Length range = present ? distance(world.position(attacker), world.position(id)) : gap;
        if (taken > 0)
            world.wounds.push_back(
                {id, taken, Cause::explosion, attacker, weapon, Part::whole, range});
    });
    for_each_vehicle_in(world, area, [&](const Vehicle& vehicle) {
        const Health taken = damage_at(world.map.above_ground(vehicle.position, chest_height),
                                       distance(area.center, vehicle.position));
        if (taken > 0)
            world.vehicle_damage.push_back({vehicle.id, taken, Cause::explosion, attacker});
    });
}

void apply_wounds(World& world) {
    std::vector<Wound>& wounds = world.wounds;
    if (wounds.empty()) return;
    // Each victim's heaviest wound comes first, and gets the credit. Its own side's come last.
    sort_by(wounds, [&](const Wound& w) {
        const bool own_side = world.settings.flags.own_side_cannot_deny_kills &&
                              w.attacker != none && !world.are_enemies(w.attacker, w.victim);
        return std::tuple{
            w.victim, own_side, -w.damage, w.attacker == none ? 0 : world.tie_break(w.attacker),
            w.cause,  w.weapon, w.part,    w.distance};
    });
    for (const Wound& wound : wounds) suffer(world, world.agents[wound.victim], wound);

    AgentId previous = none;
    keep_if(wounds, [&](const Wound& wound) {
        return std::exchange(previous, wound.victim) != wound.victim &&
               world.agents[wound.victim].health == 0;
    });
    if (!wounds.empty()) strike_down(world, wounds);
    wounds.clear();
}

}  // namespace ringfall::royale
