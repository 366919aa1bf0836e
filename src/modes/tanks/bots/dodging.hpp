#pragma once

#include "modes/tanks/bots/lookahead.hpp"
#include "modes/tanks/observation.hpp"
#include "modes/tanks/settings.hpp"

namespace ringfall::tanks {

// The `dodger`'s parameters. Depths are in ticks.
struct Caution {
    std::int32_t min_depth = 18;
    std::int32_t max_depth = 32;
    std::int32_t foresight = 16;
    std::int32_t budget = 4000;  // of Verdict::work, for one decision
};

// One deeper while under budget, and halfway back to the minimum when over.
constexpr int next_depth(int depth, std::int32_t work, const Caution& caution) {
    return std::clamp(work <= caution.budget ? depth + 1 : (depth + caution.min_depth) / 2,
                      caution.min_depth, caution.max_depth);
}

// The working memory of a decision. One serves any number of tanks in turn.
class Dodging {
public:
    Dodging() { threats_.reserve(Lookahead::usual_threats); }

    // `depth` is the tank's own memory, and is adapted for its next decision.
    Verdict decide(const Scenario& scenario, const Observation& view, const Tank& tank,
                   const Caution& caution, int& depth);

private:
    std::vector<Threat> threats_;
    Lookahead lookahead_;
};

Mover mover_of(const Scenario& scenario, const Tank& tank);

}  // namespace ringfall::tanks
