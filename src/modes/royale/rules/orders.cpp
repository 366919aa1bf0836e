#include "modes/royale/rules/orders.hpp"

#include "core/sort.hpp"
#include "modes/royale/rules/combat/poses.hpp"
#include "modes/royale/rules/combat/throwables.hpp"
#include "modes/royale/rules/items/inventory.hpp"
#include "modes/royale/rules/motion/crashes.hpp"
#include "modes/royale/rules/motion/flight.hpp"
#include "modes/royale/rules/motion/lifts.hpp"
#include "modes/royale/rules/motion/movement.hpp"
#include "modes/royale/rules/motion/vehicles.hpp"
#include "modes/royale/rules/motion/walking.hpp"
#include "modes/royale/rules/tasks.hpp"
#include "modes/royale/state/commands.hpp"

namespace ringfall::royale {
namespace {

Vec2 within_horizon(Vec2 point) {
    return {std::clamp(point.x, -far_ahead, 2 * far_ahead),
            std::clamp(point.y, -far_ahead, 2 * far_ahead)};
}

// One living agent's response to each kind of command.
struct CommandHandler {
    World& world;
    Agent& agent;

    bool has_hands_free() const {
        return agent.status == Status::standing || agent.status == Status::riding;
    }
    // On a lift, or skimming from where a fall ended to the nearest ground.
    bool is_carried() const {
        return agent.status == Status::lifted ||
               (agent.status == Status::falling && agent.altitude == 0);
    }

    void set_gait(Gait gait) const {
        const bool known = gait == Gait::run || gait == Gait::sprint || gait == Gait::crouch;
        agent.gait = !known || (gait == Gait::sprint && agent.shots > 0) ? Gait::run : gait;
    }

    void steer_vehicle(Vec2 target, Speed cruise, Speed arrival) const {
        if (agent.status != Status::riding || agent.seat != 0) return;
        Vehicle vehicle = world.vehicles[agent.vehicle];
        vehicle.target = within_horizon(target);
        vehicle.cruise = std::clamp(cruise, 0, world.type_of(vehicle).top_speed);
        vehicle.arrival = std::clamp(arrival, 0, vehicle.cruise);
        put_vehicle(world, vehicle);
        if (vehicle.cruise > 0 && world.settings.flags.driving_interrupts_tasks)
            interrupt_task(agent);
    }

    void operator()(const Move& order) const {
        if (agent.status == Status::riding || is_carried()) return;
        agent.target = within_horizon(order.target);
        agent.moving = 1;
        set_gait(order.gait);
        if (agent.shots == 0) agent.yaw = bearing(agent.target - world.position(agent.id));
        interrupt_task(agent);
        steer_anew(world, agent.id);
    }

    void operator()(const Head& order) const {
        (*this)(Move{agent.id, world.position(agent.id) + polar(order.direction, far_ahead),
                     order.gait});
    }

    void operator()(const Halt& order) const {
        if (is_carried()) return;
        set_gait(order.gait);
        stop_moving(world, agent);
        steer_vehicle(world.position(agent.id), 0, 0);
    }

    void operator()(const Fire& order) const {
        if (agent.status != Status::standing) return;
        agent.shots = std::max(order.shots, 0);
        agent.yaw = wrapped(order.yaw);
        agent.pitch = std::clamp(order.pitch, -quarter_turn, quarter_turn);
        agent.view_delay = std::clamp(order.view_delay, 0, longest_view_delay(world));
        if (agent.shots == 0) return;
        interrupt_task(agent);
        if (agent.gait != Gait::sprint) return;
        agent.gait = Gait::run;
        steer_anew(world, agent.id);
    }

    void operator()(const Equip& order) const {
        const bool carried = world.kits[agent.id].has(order.weapon) &&
                             world.settings.gear[order.weapon].weapon != nullptr;
        if (!has_hands_free() || order.weapon == agent.weapon || (!carried && order.weapon != none))
            return;
        put_weapon_away(agent);
        agent.weapon = order.weapon;
        agent.cooldown =
            std::max(agent.cooldown, world.settings.handling.swap_time * world.tick_rate());
    }

    void operator()(const Jump& /*order*/) const {
        if (agent.status == Status::aboard) return leave_plane(world, agent);
        if (agent.status != Status::riding) return;
        const Speed speed = world.vehicles[agent.vehicle].speed;
        get_out(world, agent);
        if (agent.status != Status::riding) jolt(world, agent.id, speed);
    }

    void operator()(const Discard& order) const {
        if (agent.status == Status::standing) put_down(world, agent, order.item, order.count);
    }

    void operator()(const Reload& /*order*/) const { start_task(world, agent, Task::reload, none); }
    void operator()(const Use& order) const { start_task(world, agent, Task::use, order.medicine); }
    void operator()(const Help& order) const { start_task(world, agent, Task::revive, order.mate); }
    void operator()(const Open& order) const { start_task(world, agent, Task::open, order.crate); }
    void operator()(const Call& order) const { start_task(world, agent, Task::call, order.beacon); }
    void operator()(const Launch& order) const { board_lift(world, agent, order.lift); }
    void operator()(const Throw& order) const { throw_item(world, agent, order); }
    void operator()(const Take& order) const { take_item(world, agent, order.item); }
    void operator()(const Mount& order) const { take_seat(world, agent, order.vehicle); }
    void operator()(const Drive& order) const {
        steer_vehicle(order.target, order.cruise, order.arrival);
    }
    void operator()(const Mark& order) const { agent.marker = world.map.clamp(order.point); }
};

}  // namespace

void apply_commands(World& world, std::span<const Command> commands) {
    if (commands.empty()) return;
    const auto carry_out = [&](const Command& command) {
        Commands::visit(command, CommandHandler{world, world.agents[agent_of(command)]});
    };
    world.claims.clear();
    for (const Command& command : commands) {
        const AgentId id = agent_of(command);
        if (id < 0 || id >= world.scenario.agent_count() || world.agents[id].status == Status::dead)
            continue;
        world.maybe_busy.add(id);
        if (command.kind == Commands::kind<Take> || command.kind == Commands::kind<Mount>) {
            world.claims.push_back(command);
        } else {
            carry_out(command);
        }
    }
    // Of two agents who reach for one thing, the tie-break decides who is first.
    sort_by(world.claims, [&](const Command& claim) { return world.tie_break(agent_of(claim)); });
    for (const Command& claim : world.claims) carry_out(claim);
}

}  // namespace ringfall::royale
