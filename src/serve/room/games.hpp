#pragma once

#include "scenario/game.hpp"
#include "serve/lobby/plan.hpp"

// One scenario, as each queue and each match plays it. All share the one map.

namespace ringfall::serve {

// What a report calls those who played over the network, in place of a bot's name.
inline constexpr std::string_view person_label = "human";
inline constexpr std::string_view program_label = "remote";

struct QueueGame {
    std::string name;
    GamePtr simulated;                   // as `batch` would play it, which a store goes by
    GamePtr networked;                   // with lag compensation
    std::vector<std::string> overrides;  // how it differs from the scenario's file, as for --set
};

struct ServedScenario {
    std::string name;  // as it was given
    std::vector<QueueGame> queues;
    Offering offering;

    const QueueGame& queue(std::string_view wanted) const;
    const Game& usual() const { return *queue(offering.usual_queue).networked; }
};

// With the scenario's own team size, and with each of 1, 2 and 4 that gives it other teams.
ServedScenario serve_scenario(const GamePtr& game, const std::string& name,
                              const std::vector<std::string>& overrides);

// The agent that each entrant plays.
std::vector<AgentId> seats_of(const Scenario& scenario, const MatchPlan& plan);

// The entrants' seats have their names, and are listed under bots.external.
GamePtr game_of_match(const Game& game, const MatchPlan& plan);

// The rules as every client may know them: no seed, and of the map only its size.
Json public_scenario(const Game& game);

}  // namespace ringfall::serve
