#pragma once

#include "replay/replay.hpp"

namespace ringfall::viewer {

// One thing that two runs disagree on, in words.
struct Difference {
    std::string what;
    std::array<std::string, 2> values;
};

// Where two runs part, and where to look.
struct Divergence {
    Tick tick = 0;
    AgentId agent = none;       // whom the first difference concerns: a bullet's shooter, say
    std::optional<Vec2> place;  // of a difference that concerns no agent
    std::vector<Difference> differences;  // the first few, and that one first
    std::size_t left_out = 0;
};

struct RunComparison {
    std::vector<Difference> settings;      // the seed, the keys of the scenario, forks and builds
    std::optional<Divergence> divergence;  // nothing if the runs are identical
};

RunComparison compare_runs(const Replay& a, const Replay& b);

}  // namespace ringfall::viewer
