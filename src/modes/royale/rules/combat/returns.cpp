#include "modes/royale/rules/combat/returns.hpp"

namespace ringfall::royale {
namespace {

void start_return(World& world, AgentId agent, Id beacon) {
    world.set_timer(world.scenario.ticks(world.settings.redeploy->delay), TimerKind::redeploy,
                    agent);
    world.timers.back().beacon = beacon;
}

}  // namespace

void place_beacons(World& world) {
    const Beacons* rules = beacons_of(world.settings);
    world.beacons.resize(rules != nullptr ? rules->sites.size() : 0);
    for (Id id = 0; rules != nullptr && id < std::ssize(world.beacons); ++id) {
        const std::int32_t calls = world.beacons[id].calls;
        world.beacons[id] = {id, rules->sites[id], calls,
                             rules->uses && calls >= *rules->uses ? 1 : 0};
    }
}

void plan_return(World& world, Agent& agent) {
    const std::optional<Redeploy>& rules = world.settings.redeploy;
    if (!rules || world.zone->phase >= rules->until_phase) return;
    if (rules->lives && agent.returns >= *rules->lives) return;
    if (rules->beacons) {
        agent.awaits_beacon = 1;
    } else {
        start_return(world, agent.id, none);
    }
}

bool can_call_mates(const World& world, AgentId agent, Id beacon) {
    if (beacon < 0 || beacon >= std::ssize(world.beacons) || world.beacons[beacon].spent != 0)
        return false;
    return std::ranges::any_of(world.scenario.teams[world.team_of(agent)].members,
                               [&](AgentId mate) { return world.agents[mate].awaits_beacon != 0; });
}

void call_mates(World& world, AgentId agent, Id beacon) {
    std::int32_t called = 0;
    for (const AgentId mate : world.scenario.teams[world.team_of(agent)].members) {
        if (std::exchange(world.agents[mate].awaits_beacon, 0) == 0) continue;
        start_return(world, mate, beacon);
        ++called;
    }
    Beacon& used = world.beacons[beacon];
    ++used.calls;
    used.spent = used.calls == beacons_of(world.settings)->uses ? 1 : 0;
    world.emit(BeaconUsed{agent, beacon, called, used.position});
}

void cancel_lost_returns(World& world) {
    if (!world.settings.redeploy || !world.settings.redeploy->needs_mate) return;
    std::erase_if(world.timers, [&](const Timer& timer) {
        return timer.alarm == TimerKind::redeploy && is_wiped(world, world.team_of(timer.agent));
    });
}

bool is_wiped(const World& world, TeamId team) {
    return std::ranges::none_of(world.scenario.teams[team].members,
                                [&](AgentId id) { return world.alive(id); });
}

}  // namespace ringfall::royale
