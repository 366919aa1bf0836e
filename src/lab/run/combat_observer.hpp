#pragma once

#include <unordered_map>

#include "engine/scenario/scenario.hpp"
#include "lab/metrics/match/combat_log.hpp"
#include "lab/run/event_kinds.hpp"

namespace ringfall::lab {

// The part of an Observer that follows guns and fights.
class CombatObserver {
public:
    CombatObserver(const Scenario& scenario, std::span<const EventKind> kinds);

    void note(const EventKind& kind, const Event& event, const Match& match, double time);

    // Fills in the record's guns and fights, and is ready for the next match.
    void finish(MatchRecord& record);

private:
    struct Gun {
        GunSpec spec;
        std::int64_t shots = 0;
        std::int64_t hits = 0;
        std::vector<AgentId> pickers;  // once for each time
        std::vector<double> times_to_kill;
    };

    Gun* gun_in(const EventKind& kind, const Event& event);

    std::vector<std::size_t> team_of_agent_;
    bool reports_hits_ = false;
    std::vector<Gun> guns_;
    std::unordered_map<const std::string*, std::size_t> gun_of_label_;
    CombatLog log_;
};

}  // namespace ringfall::lab
