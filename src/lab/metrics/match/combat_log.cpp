#include "lab/metrics/match/combat_log.hpp"

#include <algorithm>
#include <utility>

namespace ringfall::lab {
namespace {

bool follows_closely(double earlier, double later) {
    return later - earlier <= fight_gap + time_rounding;
}

}  // namespace

CombatLog::CombatLog(std::span<const std::size_t> team_of_player) {
    players_.reserve(team_of_player.size());
    for (const std::size_t team : team_of_player) {
        players_.push_back({team});
        if (team >= teams_.size()) teams_.resize(team + 1);
    }
}

void CombatLog::hit(const Blow& blow) {
    if (players_[blow.attacker].team == players_[blow.victim].team) return;
    if (!blow.gun.empty()) add_to_run(blow);
    add_to_fight(blow);
}

Figure CombatLog::bring_down(const Blow& blow) {
    Fighter& victim = players_[blow.victim];
    const bool was_down = std::exchange(victim.down, true);
    if (was_down || blow.gun.empty() || players_[blow.attacker].team == victim.team)
        return std::nullopt;
    for (const Run& run : victim.runs) {
        if (run.attacker == blow.attacker && run.gun == blow.gun &&
            follows_closely(run.last, blow.time))
            return blow.time - run.first;
    }
    return 0;  // telemetry may log a single deadly hit just after the death
}

std::vector<Fight> CombatLog::fights() const {
    std::vector<Fight> fights;
    for (const auto& [fight, teams] : fights_) {
        if (teams.empty()) continue;
        fights.push_back(fight);
        fights.back().teams = std::ssize(teams);
    }
    return fights;
}

void CombatLog::add_to_run(const Blow& blow) {
    std::vector<Run>& runs = players_[blow.victim].runs;
    std::erase_if(runs, [&](const Run& run) { return !follows_closely(run.last, blow.time); });
    for (Run& run : runs) {
        if (run.attacker != blow.attacker || run.gun != blow.gun) continue;
        run.last = blow.time;
        return;
    }
    runs.push_back({blow.attacker, blow.gun, blow.time, blow.time});
}

void CombatLog::add_to_fight(const Blow& blow) {
    const std::array teams{players_[blow.attacker].team, players_[blow.victim].team};
    const std::size_t fresh = fights_.size();
    const auto fight_of = [&](std::size_t team) {
        const Side& side = teams_[team];
        return side.last_hit && follows_closely(*side.last_hit, blow.time) ? side.fight : fresh;
    };
    const auto [earlier, later] = std::minmax({fight_of(teams[0]), fight_of(teams[1])});
    if (earlier == fresh) fights_.push_back({{.start = blow.time, .distance = blow.distance}});
    if (later != fresh && later != earlier) merge(earlier, later);
    fights_[earlier].fight.end = blow.time;
    for (const std::size_t team : teams) {
        join(earlier, team);
        teams_[team] = {earlier, blow.time};
    }
}

void CombatLog::join(std::size_t fight, std::size_t team) {
    std::vector<std::size_t>& teams = fights_[fight].teams;
    if (std::ranges::count(teams, team) == 0) teams.push_back(team);
}

void CombatLog::merge(std::size_t earlier, std::size_t later) {
    for (const std::size_t team : std::exchange(fights_[later].teams, {})) {
        join(earlier, team);
        if (teams_[team].fight == later) teams_[team].fight = earlier;
    }
}

}  // namespace ringfall::lab
