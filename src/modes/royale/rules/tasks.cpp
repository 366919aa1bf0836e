#include "modes/royale/rules/tasks.hpp"

#include "modes/royale/rules/combat/lives.hpp"
#include "modes/royale/rules/combat/returns.hpp"
#include "modes/royale/rules/items/airdrops.hpp"
#include "modes/royale/rules/items/inventory.hpp"
#include "modes/royale/rules/motion/movement.hpp"
#include "modes/royale/rules/motion/vehicles.hpp"
#include "modes/royale/rules/reach.hpp"

namespace ringfall::royale {
namespace {

std::int32_t rounds_to_load(const World& world, const Agent& agent) {
    if (agent.weapon == none) return 0;
    const Kit& kit = world.kits[agent.id];
    const Gear& gear = world.settings.gear;
    return std::min(magazine_size(agent.weapon, kit, gear) - kit[agent.weapon].loaded,
                    spare_rounds(agent.weapon, kit, gear));
}

Health healing_limit(const World& world, const Agent& agent, const Medicine& medicine) {
    return times(world.physique(agent.id).health, medicine.up_to);
}

// How long the task takes; empty if it is impossible. A task must stay possible to the end.
std::optional<Seconds> time_for(const World& world, const Agent& agent, Task task, Id target) {
    const Settings& settings = world.settings;
    if (agent.status != Status::standing && agent.status != Status::riding) return std::nullopt;
    if (task == Task::reload && rounds_to_load(world, agent) > 0)
        return settings.gear[agent.weapon].weapon->reload;
    if (task == Task::use && world.kits[agent.id].has(target)) {
        const Medicine* medicine = settings.gear[target].medicine;
        if (medicine != nullptr && agent.health < healing_limit(world, agent, *medicine))
            return medicine->time;
        const Battery* battery = settings.gear[target].battery;
        if (battery != nullptr && agent.shield_gap > 0) return battery->time;
    }
    if (task == Task::revive && target >= 0 && target < world.scenario.agent_count()) {
        const bool down = world.agents[target].status == Status::knocked &&
                          world.team_of(target) == world.team_of(agent.id);
        if (down &&
            can_touch(world, agent, world.position(target), world.physique(target).radius)) {
            return settings.knockdown->revive_time;
        }
    }
    if (const Crate* crate = task == Task::open ? find_crate(world, target) : nullptr) {
        if (crate->stage == CrateStage::landed && can_touch(world, agent, crate->landing, 0))
            return settings.airdrops->open_time;
    }
    if (task == Task::call && can_call_mates(world, agent.id, target) &&
        can_touch(world, agent, world.beacons[target].position, 0))
        return beacons_of(settings)->time;
    return std::nullopt;
}

void load_weapon(World& world, const Agent& agent) {
    const Kit& kit = world.kits[agent.id];
    const std::int32_t rounds = rounds_to_load(world, agent);
    Item gun = world.items[kit[agent.weapon].item];
    gun.loaded += rounds;
    put_item(world, gun);
    const KindId ammunition = world.settings.gear[agent.weapon].ammunition;
    if (ammunition == none) return;
    Item spare = world.items[kit[ammunition].item];
    spare.count -= rounds;
    put_item(world, spare);
}

void take_medicine(World& world, Agent& agent, KindId kind) {
    const Medicine& medicine = *world.settings.gear[kind].medicine;
    const Health gain =
        std::min(medicine.heal, healing_limit(world, agent, medicine) - agent.health);
    const Tick ticks = world.scenario.ticks(medicine.over);
    if (ticks == 0) {
        agent.health += gain;
    } else {
        agent.boost = std::min(agent.boost + gain, any_health.high);
        agent.boost_ticks = std::max(agent.boost_ticks, ticks);
    }
    use_up(world, world.kits[agent.id][kind].item, 1);
    world.emit(Healed{agent.id, kind, agent.health});
}

void use_battery(World& world, Agent& agent, KindId kind) {
    const Kit& kit = world.kits[agent.id];
    const Health capacity = shield_capacity(kit, world.settings);
    agent.shield_gap = std::max(
        0, std::min(agent.shield_gap, capacity) - world.settings.gear[kind].battery->charge);
    use_up(world, kit[kind].item, 1);
    world.emit(Recharged{agent.id, kind, capacity - agent.shield_gap});
}

void finish_task(World& world, Agent& agent) {
    const Id target = agent.task_target;
    switch (agent.task) {
        case Task::reload: return load_weapon(world, agent);
        case Task::use:
            if (world.settings.gear[target].battery != nullptr)
                return use_battery(world, agent, target);
            return take_medicine(world, agent, target);
        case Task::revive: return revive(world, world.agents[target], agent.id);
        case Task::open: return open_crate(world, target, agent.id);
        case Task::call: return call_mates(world, agent.id, target);
        case Task::idle: return;
    }
}

void brake_if_driving(World& world, const Agent& agent) {
    if (agent.vehicle == none || world.vehicles[agent.vehicle].driver != agent.id) return;
    Vehicle vehicle = world.vehicles[agent.vehicle];
    vehicle.cruise = 0;
    put_vehicle(world, vehicle);
}

void clear_task(Agent& agent) {
    agent.task = Task::idle;
    agent.task_target = none;
    agent.task_ticks = 0;
}

}  // namespace

bool can_touch(const World& world, const Agent& agent, Vec2 point, Length its_radius) {
    const Length reach =
        world.settings.handling.reach + world.physique(agent.id).radius + its_radius;
    if (agent.status != Status::standing || !within(world.position(agent.id), point, reach))
        return false;
    return !world.settings.flags.reach_needs_clear_line ||
           has_clear_reach(world.map, world.eye(agent.id), point);
}

bool is_busy(const World& world, const Agent& agent) {
    const bool recharges = world.settings.shields && world.settings.shields->recharge > 0;
    const std::int32_t running = agent.shots | agent.cooldown | agent.recoil | agent.boost_ticks |
                                 static_cast<std::int32_t>(agent.task) |
                                 (recharges ? agent.shield_gap : 0);
    return agent.status != Status::dead && (running != 0 || agent.status == Status::knocked);
}

void find_busy_agents(World& world) {
    world.busy.clear();
    world.maybe_busy.keep_if([&](AgentId id) {
        if (!is_busy(world, world.agents[id])) return false;
        world.busy.push_back(id);
        return true;
    });
}

void start_task(World& world, Agent& agent, Task task, Id target) {
    if (agent.task == task && agent.task_target == target) return;
    const std::optional<Seconds> time = time_for(world, agent, task, target);
    if (!time) return;
    agent.task = task;
    agent.task_target = target;
    agent.task_ticks = std::max(world.scenario.ticks(*time), 1);
    if (task == Task::reload) return;
    agent.shots = 0;
    stop_moving(world, agent);
    if (world.settings.flags.driving_interrupts_tasks) brake_if_driving(world, agent);
    if (task == Task::revive) stop_moving(world, world.agents[target]);
}

void work_on_tasks(World& world) {
    world.being_revived.clear();
    for (const AgentId id : world.busy) {
        Agent& agent = world.agents[id];
        if (agent.task == Task::idle) continue;
        const bool possible = time_for(world, agent, agent.task, agent.task_target).has_value();
        if (possible && --agent.task_ticks > 0) {
            if (agent.task == Task::revive) world.being_revived.push_back(agent.task_target);
            continue;
        }
        if (possible) finish_task(world, agent);
        clear_task(agent);
        world.wake_list.push_back(id);
    }
}

void recover(World& world) {
    const auto& shields = world.settings.shields;
    for (const AgentId id : world.busy) {
        Agent& agent = world.agents[id];
        if (agent.status == Status::knocked) {
            if (std::ranges::count(world.being_revived, id) > 0 || --agent.bleed_ticks > 0)
                continue;
            world.wounds.push_back({id, agent.health, Cause::bleed_out});
            continue;
        }
        if (agent.boost_ticks > 0) {
            const Health gain = agent.boost / agent.boost_ticks--;
            agent.boost -= gain;
            agent.health = std::min(agent.health + gain, world.physique(id).health);
        }
        if (shields && agent.shield_gap > 0 &&
            world.tick() - agent.last_hit > world.scenario.ticks(shields->delay)) {
            agent.shield_gap = std::max(0, agent.shield_gap - world.this_tick(shields->recharge));
        }
    }
}

void interrupt_task(Agent& agent) {
    if (agent.task != Task::reload) clear_task(agent);
}

void put_weapon_away(Agent& agent) {
    agent.weapon = none;
    agent.shots = 0;
    if (agent.task == Task::reload) clear_task(agent);
}

}  // namespace ringfall::royale
