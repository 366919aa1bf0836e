#include "net/server/spectators/spectating.hpp"

namespace ringfall::net {

bool is_in_play(const royale::World& world, TeamId team) {
    const auto lives = [&](AgentId id) { return world.alive(id); };
    const auto returns = [&](const royale::Timer& timer) {
        return timer.alarm == royale::TimerKind::redeploy && world.team_of(timer.agent) == team;
    };
    return std::ranges::any_of(world.scenario.teams[team].members, lives) ||
           (world.settings.redeploy && std::ranges::any_of(world.timers, returns));
}

AgentId choose_subject(const Spectator& spectator, const royale::World& live,
                       const royale::World& shown) {
    const TeamId team = spectator.agent == none ? none : live.team_of(spectator.agent);
    const bool mates_only = team != none && is_in_play(live, team);
    const auto allowed = [&](AgentId id) {
        return id >= 0 && id < std::ssize(shown.agents) && id != spectator.agent &&
               shown.alive(id) && (!mates_only || shown.team_of(id) == team);
    };
    if (allowed(spectator.wanted_subject)) return spectator.wanted_subject;
    if (allowed(spectator.subject)) return spectator.subject;
    if (team != none) {
        const std::vector<AgentId>& mates = live.scenario.teams[team].members;
        if (const auto mate = std::ranges::find_if(mates, allowed); mate != mates.end())
            return *mate;
    }
    const auto anyone = std::ranges::find_if(shown.bodies.id, allowed);
    return anyone != shown.bodies.id.end() ? *anyone : none;
}

}  // namespace ringfall::net
