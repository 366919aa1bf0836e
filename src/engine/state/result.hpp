#pragma once

#include "core/hash.hpp"
#include "engine/state/match.hpp"

namespace ringfall {

struct MatchResult {
    Seed seed = 0;
    Tick ticks = 0;
    Outcome outcome = Outcome::playing;
    TeamId winner = none;          // all its members win, the dead too
    Hash hash = 0;                 // of the final state
    std::int64_t agent_ticks = 0;  // the living at the start of each step, summed
    std::vector<AgentSummary> agents;
};

MatchResult result_of(const Match& match, Seed seed, std::int64_t agent_ticks);

}  // namespace ringfall
