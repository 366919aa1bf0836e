#pragma once

#include <span>

#include "lab/metrics/record.hpp"

namespace ringfall::lab {

// Hits that are further apart than this, in seconds, do not belong together.
inline constexpr double fight_gap = 20;

// One player hits another, or brings them down. Players are indexes into the match's list.
struct Blow {
    double time = 0;
    std::size_t attacker = 0;
    std::size_t victim = 0;
    std::string_view gun;  // empty for anything else; it must outlive the log
    Figure distance;
};

// Finds the fights and the times to kill of one match, played or real. Tell it what happens in
// order of time.
//
// A hit on an enemy belongs to the same fight as every hit of the last `fight_gap` seconds that
// either of its two teams gave or took.
class CombatLog {
public:
    explicit CombatLog(std::span<const std::size_t> team_of_player = {});

    void hit(const Blow& blow);

    // A knockdown or a death. If a gun has brought down an enemy who was standing, the result is
    // the time since the attacker's first hit with it, in a run of hits without a gap.
    Figure bring_down(const Blow& blow);

    // After a revive or a death, since whoever comes back is standing.
    void stand_up(std::size_t player) { players_[player] = {players_[player].team}; }

    // In the order of their first hits.
    std::vector<Fight> fights() const;

private:
    struct Run {
        std::size_t attacker = 0;
        std::string_view gun;
        double first = 0;
        double last = 0;
    };
    struct Fighter {
        std::size_t team = 0;
        bool down = false;
        std::vector<Run> runs;  // of hits taken
    };
    struct Side {
        std::size_t fight = 0;
        Figure last_hit;
    };
    struct GrowingFight {
        Fight fight;
        std::vector<std::size_t> teams;  // empty once it has become part of an earlier fight
    };

    void add_to_run(const Blow& blow);
    void add_to_fight(const Blow& blow);
    void join(std::size_t fight, std::size_t team);
    void merge(std::size_t earlier, std::size_t later);

    std::vector<Fighter> players_;
    std::vector<Side> teams_;
    std::vector<GrowingFight> fights_;
};

}  // namespace ringfall::lab
