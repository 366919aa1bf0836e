#include "modes/royale/rules/combat/lives.hpp"

#include "modes/royale/rules/combat/returns.hpp"
#include "modes/royale/rules/items/airdrops.hpp"
#include "modes/royale/rules/items/inventory.hpp"
#include "modes/royale/rules/motion/lifts.hpp"
#include "modes/royale/rules/motion/movement.hpp"
#include "modes/royale/rules/motion/spawn_places.hpp"
#include "modes/royale/rules/motion/vehicles.hpp"
#include "modes/royale/rules/tasks.hpp"

namespace ringfall::royale {
namespace {

// The agent with nothing but its record so far.
Agent record_of(const Agent& agent) {
    return {.id = agent.id,
            .knockdowns = agent.knockdowns,
            .zone_damage = agent.zone_damage,
            .kills = agent.kills,
            .returns = agent.returns};
}

void spawn(World& world, AgentId id, Vec2 position, Status status) {
    Agent& agent = world.agents[id];
    agent = record_of(agent);
    agent.status = status;
    agent.health = world.physique(id).health;
    agent.altitude = status == Status::standing ? 0 : world.settings.flight->altitude;
    world.bodies.add(id, position, world.physique(id).radius);
    world.passengers.add(id);
    world.jumpers.add(id);
    give_loadout(world, id);
    world.emit(Spawn{id, position});
    world.wake_list.push_back(id);
}

// From the sky in a game with a plane, but on foot at a beacon.
void redeploy(World& world, AgentId id, Id beacon) {
    const bool falls = world.settings.flight && beacon == none;
    spawn(world, id, draw_redeploy_place(world, id, beacon),
          falls ? Status::falling : Status::standing);
    world.emit(Redeployed{id, ++world.agents[id].returns, beacon});
}

// Whether anyone of the agent's team could still revive it.
bool has_mate_up(const World& world, AgentId id) {
    return std::ranges::any_of(world.scenario.teams[world.team_of(id)].members, [&](AgentId mate) {
        const Agent& agent = world.agents[mate];
        return agent.health > 0 && agent.status != Status::knocked;
    });
}

AgentId killer_of(const World& world, const Agent& victim, const Wound& wound) {
    const bool denied = world.settings.flags.own_side_cannot_deny_kills &&
                        world.are_enemies(victim.knocked_by, victim.id) &&
                        !world.are_enemies(wound.attacker, victim.id);
    return wound.attacker == none || denied ? victim.knocked_by : wound.attacker;
}

void kill(World& world, const Wound& wound) {
    Agent& agent = world.agents[wound.victim];
    const Vec2 position = world.position(agent.id);
    const AgentId killer = killer_of(world, agent, wound);
    if (world.are_enemies(killer, agent.id)) ++world.agents[killer].kills;
    world.emit(Killed{agent.id, killer, wound.cause, wound.weapon, wound.distance, position,
                      wound.part == Part::head ? 1 : 0});
    if (agent.status == Status::riding) leave_seat(world, agent);
    drop_everything(world, agent);
    world.bodies.remove(agent.id);
    if (world.settings.flags.poses_end_with_life)
        keep_if(world.poses, [&](const Pose& pose) { return pose.agent != agent.id; });

    agent = record_of(agent);
    agent.status = Status::dead;
    agent.death_tick = world.tick();
    agent.death_cause = wound.cause;
    agent.death_position = position;

    const Settings& settings = world.settings;
    if (settings.death_cam) {
        world.emit(DeathCamStarted{agent.id, killer});
        world.set_timer(world.scenario.ticks(settings.death_cam->duration),
                        TimerKind::death_cam_end, agent.id);
    }
    plan_return(world, agent);
}

// Only someone who can be put on the ground can lie there.
bool knock_down(World& world, const Wound& wound) {
    Agent& agent = world.agents[wound.victim];
    if (agent.status == Status::riding) get_out(world, agent);
    if (agent.status == Status::lifted) fall_off_lift(world, agent);
    if (agent.status != Status::standing) return false;
    const std::vector<Seconds>& times = world.settings.knockdown->bleed_out;
    agent.bleed_ticks =
        world.scenario.ticks(times[std::min<std::size_t>(agent.knockdowns++, times.size() - 1)]);
    agent.status = Status::knocked;
    agent.knocked_by = wound.attacker;
    agent.health = world.physique(agent.id).health;
    agent.boost = 0;
    agent.boost_ticks = 0;
    put_weapon_away(agent);
    interrupt_task(agent);
    stop_moving(world, agent);
    world.emit(KnockedDown{agent.id, wound.attacker, wound.cause, wound.weapon, wound.distance,
                           world.position(agent.id)});
    return true;
}

void wipe_if_all_down(World& world, AgentId id) {
    if (has_mate_up(world, id)) return;
    for (const AgentId mate : world.scenario.teams[world.team_of(id)].members) {
        if (world.agents[mate].status == Status::knocked) kill(world, {mate, 0, Cause::bleed_out});
    }
}

}  // namespace

void spawn_agents(World& world) {
    const bool by_plane = world.settings.flight.has_value();
    const std::vector<Vec2> places =
        by_plane ? std::vector(world.scenario.roster.size(), world.plane->from)
                 : draw_spawn_places(world);
    world.agents.resize(places.size());
    for (AgentId id = 0; id < world.scenario.agent_count(); ++id) {
        world.agents[id].id = id;
        spawn(world, id, places[id], by_plane ? Status::aboard : Status::standing);
    }
}

void strike_down(World& world, std::span<const Wound> fatal) {
    for (const Wound& wound : fatal) {
        const bool can_be_saved = world.settings.knockdown && has_mate_up(world, wound.victim);
        if (!can_be_saved || !knock_down(world, wound)) kill(world, wound);
    }
    for (const Wound& wound : fatal) {
        wipe_if_all_down(world, wound.victim);
        const std::span<const AgentId> group = world.group_of(wound.victim);
        world.wake_list.insert(world.wake_list.end(), group.begin(), group.end());
    }
}

void revive(World& world, Agent& agent, AgentId helper) {
    agent.status = Status::standing;
    agent.health = std::max(
        1, times(world.physique(agent.id).health, world.settings.knockdown->revive_health));
    agent.bleed_ticks = 0;
    agent.knocked_by = none;
    stop_moving(world, agent);
    world.emit(Revived{agent.id, helper});
    world.wake_list.push_back(agent.id);
}

void run_due_timers(World& world) {
    keep_if(world.timers, [&](const Timer& timer) {
        if (timer.tick > world.tick()) return true;
        if (timer.alarm == TimerKind::death_cam_end) world.emit(DeathCamEnded{timer.agent});
        if (timer.alarm == TimerKind::airdrop) release_airdrop(world);
        if (timer.alarm == TimerKind::redeploy) redeploy(world, timer.agent, timer.beacon);
        return false;
    });
}

void judge_outcome(World& world) {
    TeamId last = none;
    bool several = false;
    const auto count = [&](AgentId id) {
        several = several || (last != none && last != world.team_of(id));
        last = world.team_of(id);
    };
    for (int slot = 0; slot < world.bodies.size() && !several; ++slot) count(world.bodies.id[slot]);
    for (std::size_t i = 0; i < world.timers.size() && !several; ++i) {
        if (world.timers[i].alarm == TimerKind::redeploy) count(world.timers[i].agent);
    }

    Progress& progress = *world.progress;
    if (last == none) {
        progress.outcome = Outcome::draw;
    } else if (!several && world.scenario.teams.size() > 1) {
        progress.outcome = Outcome::win;
        progress.winner = last;
    } else if (world.tick() >= world.scenario.ticks(world.scenario.time_limit)) {
        progress.outcome = Outcome::timeout;
    } else {
        return;
    }
    for (const Timer& timer : world.timers) {
        if (timer.alarm == TimerKind::death_cam_end) world.emit(DeathCamEnded{timer.agent});
    }
    world.timers.clear();
}

}  // namespace ringfall::royale
