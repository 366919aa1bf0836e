#pragma once

#include <span>
#include <unordered_map>

#include "lab/metrics/record.hpp"

namespace ringfall::lab {

// A death this many seconds after the landing, or sooner, is an early one.
inline constexpr double early_death_time = 120;

// A match's players by name, with their teams as numbers from 0. A player without a team is a team
// of one. The players must outlive it.
class PlayerIndex {
public:
    explicit PlayerIndex(std::span<const Player> players);

    std::optional<std::size_t> find(std::string_view name) const;
    std::span<const std::size_t> team_of_player() const { return team_of_player_; }
    std::size_t teams() const { return teams_; }

private:
    std::unordered_map<std::string_view, std::size_t> players_;
    std::vector<std::size_t> team_of_player_;
    std::size_t teams_ = 0;
};

// Works out each player's placement, kills and survival time from the deaths.
void add_standings(MatchRecord& match);

// A player's first landing, where that was in a place.
struct Landing {
    std::size_t player = 0;
    std::string_view place;
    double time = 0;
};

// Counts them, and what came of them, into the match's places.
void count_landings(MatchRecord& match, std::span<const Landing> landings);

// When each team had no living member. It needs the match's standings.
std::optional<Attendance> attendance_of_teams(const MatchRecord& match);

}  // namespace ringfall::lab
