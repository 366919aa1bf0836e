#include "modes/royale/state/invariants.hpp"

#include "modes/royale/rules/combat/returns.hpp"
#include "modes/royale/rules/items/inventory.hpp"
#include "modes/royale/rules/tasks.hpp"

namespace ringfall::royale {
namespace {

using Finding = std::optional<std::string>;

std::string_view agent_fault(const World& world, const Agent& agent) {
    const Kit& kit = world.kits[agent.id];
    const bool dead = agent.status == Status::dead;
    if (dead != (world.bodies.slot_of(agent.id) == none))
        return "has a body though dead, or none though alive";
    if (dead != (agent.death_cause != Cause::alive)) return "has the wrong cause of death";
    if (dead) {
        const bool acts = agent.moving != 0 || agent.shots != 0 || agent.task != Task::idle ||
                          agent.vehicle != none;
        return acts || kit.kinds != 0 ? "is dead, yet acts or carries something" : "";
    }
    if (agent.awaits_beacon != 0) return "waits for a beacon though alive";
    if ((agent.status == Status::lifted) != (agent.lift != none)) return "is lifted by no lift";
    if (agent.status == Status::lifted && (agent.altitude == 0 || agent.moving != 0))
        return "walks while on a lift";
    if (is_on_foot(agent) && agent.altitude != 0) return "is on foot in the air";
    if (const KindId shield = kit.in(Socket::shield); shield != none && kit[shield].wear != 0)
        return "wears a shield whose lack is counted twice";
    if (agent.health <= 0 || agent.health > world.physique(agent.id).health)
        return "has impossible health";
    if (agent.weapon != none && !kit.has(agent.weapon)) return "holds a gun that it does not carry";
    if (agent.status != Status::standing && agent.shots > 0) return "fires though not standing";
    if (is_busy(world, agent) && !world.maybe_busy.has(agent.id)) return "is busy, unnoticed";
    const Vec2 position = world.position(agent.id);
    if (!world.map.contains(position)) return "is off the map";
    if (is_on_foot(agent) && !world.map.walkable(world.map.cell_at(position)))
        return "is inside a wall";
    if ((agent.status == Status::riding) != (agent.vehicle != none))
        return "rides without a vehicle";
    if (agent.vehicle != none && world.vehicles[agent.vehicle].position != position)
        return "is not with its vehicle";
    return "";
}

// An agent may act in the tick of its death, and not after it.
Finding acting_dead(const World& world) {
    for (const Event& event : world.events) {
        const std::string& first = world.scenario.schema.events[event.kind].fields[0].labels;
        const bool posthumous =
            event.kind == Events::kind<DeathCamEnded> || event.kind == Events::kind<Exploded>;
        if (first != "agent" || posthumous || event.values[0] == none) continue;
        const Tick death = world.agents[event.values[0]].death_tick;
        if (death == none || death == world.tick()) continue;
        return fmt::format("dead agent {} is in a {} event", event.values[0],
                           world.scenario.schema.events[event.kind].name);
    }
    return std::nullopt;
}

Finding item_fault(const World& world) {
    const std::vector<std::int64_t> counts = count_items(world);
    for (KindId kind = 0; world.settings.gear.has(kind); ++kind) {
        if (counts[kind] == world.stock[kind]) continue;
        return fmt::format("there are {} of {}, not {}", counts[kind],
                           world.settings.gear[kind].name, world.stock[kind]);
    }
    for (const Item& item : world.items) {
        if (item.count < 0 || item.loaded < 0)
            return fmt::format("item {} has a negative count", item.id);
        if (item.holder != none && world.kits[item.holder][item.kind].item != item.id) {
            return fmt::format("item {} is not in its holder's kit", item.id);
        }
    }
    return std::nullopt;
}

Finding return_fault(const World& world) {
    if (!world.settings.redeploy || !world.settings.redeploy->needs_mate) return std::nullopt;
    for (const Timer& timer : world.timers) {
        if (timer.alarm == TimerKind::redeploy && is_wiped(world, world.team_of(timer.agent)))
            return fmt::format("agent {} is to return to a wiped team", timer.agent);
    }
    return std::nullopt;
}

Finding zone_fault(const World& world) {
    const Zone& zone = *world.zone;
    if (zone.phase == 0 || zone.since != world.tick()) return std::nullopt;
    const bool drawn = !world.settings.circles->phases[zone.phase - 1].center;
    if (drawn && !world.map.on_mainland(zone.to.center))
        return "the circle's centre is unreachable";
    return std::nullopt;
}

}  // namespace

std::optional<std::string> InvariantChecker::broken_invariant(const World& world) {
    for (const Agent& agent : world.agents) {
        const std::string_view fault = agent_fault(world, agent);
        if (!fault.empty()) return fmt::format("agent {} {}", agent.id, fault);
    }
    for (const Id id : world.active_vehicles) {
        const Vehicle& vehicle = world.vehicles[id];
        if (carries(world.map, world.map.cell_at(vehicle.position), world.type_of(vehicle).medium))
            continue;
        return fmt::format("vehicle {} is inside a wall", id);
    }
    if (item_changes_seen_ != world.items.changes().size()) {
        if (Finding finding = item_fault(world)) return finding;
        item_changes_seen_ = world.items.changes().size();
    }
    if (Finding finding = acting_dead(world)) return finding;
    if (Finding finding = return_fault(world)) return finding;
    return zone_fault(world);
}

}  // namespace ringfall::royale
