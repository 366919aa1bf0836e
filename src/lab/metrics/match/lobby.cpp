#include "lab/metrics/match/lobby.hpp"

#include <algorithm>

namespace ringfall::lab {
namespace {

// When each team's last member died for good. The winners outlast even those who are still alive.
std::vector<std::pair<bool, double>> team_endings(const MatchRecord& match,
                                                  const PlayerIndex& index) {
    std::vector<double> gone(match.players.size(), HUGE_VAL);
    for (const Death& death : match.deaths) {
        const auto victim = index.find(death.player);
        if (victim && !death.returned) gone[*victim] = death.time;
    }
    std::vector<std::pair<bool, double>> endings(index.teams());
    for (std::size_t i = 0; i < gone.size(); ++i) {
        auto& ending = endings[index.team_of_player()[i]];
        ending = std::max(ending, {match.players[i].won, gone[i]});
    }
    return endings;
}

}  // namespace

PlayerIndex::PlayerIndex(std::span<const Player> players) {
    std::unordered_map<std::string_view, std::size_t> numbers(players.size());
    players_.reserve(players.size());
    team_of_player_.reserve(players.size());
    for (const Player& player : players) {
        players_.emplace(player.name, team_of_player_.size());
        const std::size_t team =
            player.team.empty() ? teams_ : numbers.try_emplace(player.team, teams_).first->second;
        team_of_player_.push_back(team);
        if (team == teams_) ++teams_;
    }
}

std::optional<std::size_t> PlayerIndex::find(std::string_view name) const {
    const auto found = players_.find(name);
    if (name.empty() || found == players_.end()) return std::nullopt;
    return found->second;
}

void add_standings(MatchRecord& match) {
    const PlayerIndex index(match.players);
    const std::span<const std::size_t> team_of = index.team_of_player();
    const std::vector<std::pair<bool, double>> endings = team_endings(match, index);
    std::vector<std::pair<bool, double>> ranked = endings;
    std::ranges::sort(ranked);
    const bool names_killers = match.causes == Causes::all;
    for (std::size_t i = 0; i < match.players.size(); ++i) {
        const auto better = ranked.end() - std::ranges::upper_bound(ranked, endings[team_of[i]]);
        match.players[i].standing = {1 + better, names_killers ? 0.0 : Figure(), match.duration};
    }
    for (const Death& death : match.deaths) {
        const auto victim = index.find(death.player);
        if (!victim) continue;
        const double back = std::min(death.returned.value_or(match.duration), match.duration);
        match.players[*victim].standing->survival_time -= std::max(0.0, back - death.time);
        const auto killer = index.find(death.killer);
        if (names_killers && killer && team_of[*killer] != team_of[*victim])
            *match.players[*killer].standing->kills += 1;
    }
}

void count_landings(MatchRecord& match, std::span<const Landing> landings) {
    if (landings.empty()) return;
    std::unordered_multimap<std::string_view, double> death_times(match.deaths.size());
    for (const Death& death : match.deaths) death_times.emplace(death.player, death.time);
    for (const Landing& landing : landings) {
        const Player& player = match.players[landing.player];
        const auto is_early = [&](const auto& death) {
            const double after = death.second - landing.time;
            return after >= 0 && after <= early_death_time + time_rounding;
        };
        const auto [first, last] = death_times.equal_range(player.name);
        PlaceUse& place = match.places[std::string(landing.place)];
        ++place.landings;
        if (std::any_of(first, last, is_early)) ++place.early_deaths;
        if (player.won) ++place.winners;
    }
}

std::optional<Attendance> attendance_of_teams(const MatchRecord& match) {
    if (match.players.empty() || !match.players.front().standing) return std::nullopt;
    const PlayerIndex index(match.players);
    const std::span<const std::size_t> team_of = index.team_of_player();
    std::vector<std::pair<Attendance::Change, std::size_t>> changes;  // of members, with the team
    for (const Death& death : match.deaths) {
        const auto victim = index.find(death.player);
        if (!victim) continue;
        changes.push_back({{death.time, -1}, team_of[*victim]});
        if (death.returned) changes.push_back({{*death.returned, 1}, team_of[*victim]});
    }
    std::ranges::sort(changes, {}, [](const auto& change) { return change.first.time; });

    std::vector<int> living(index.teams());
    for (const std::size_t team : team_of) ++living[team];
    Attendance teams{std::ssize(living)};
    for (const auto& [change, team] : changes) {
        const bool was_alive = living[team] > 0;
        living[team] += change.step;
        if (was_alive != (living[team] > 0)) teams.changes.push_back(change);
    }
    return teams;
}

}  // namespace ringfall::lab
