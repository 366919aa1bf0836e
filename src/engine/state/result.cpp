#include "engine/state/result.hpp"

#include "engine/scenario/scenario.hpp"
#include "engine/state/state_hash.hpp"

namespace ringfall {

MatchResult result_of(const Match& match, Seed seed, std::int64_t agent_ticks) {
    MatchResult result{.seed = seed,
                       .ticks = match.tick(),
                       .outcome = match.progress().outcome,
                       .winner = match.progress().winner,
                       .hash = hash_of(match),
                       .agent_ticks = agent_ticks};
    for (AgentId id = 0; id < match.scenario().agent_count(); ++id) {
        result.agents.push_back(match.summary(id));
    }
    return result;
}

}  // namespace ringfall
