#pragma once

#include "engine/scenario/scenario.hpp"
#include "modes/cells/bots/choice.hpp"
#include "modes/cells/bots/compass.hpp"
#include "modes/cells/perception/observation.hpp"

namespace ringfall::cells {

inline constexpr std::int64_t one_point = 1 << 24;

// For its largest cell. Each term is within 0.5% of weight / (distance + 1).
Scores greedy_scores(const Observation& seen, const Greed& greed, const Scenario& scenario);

// Until its edge reaches a probe.
Tick ticks_to_probe(const Observation& seen, const Greed& greed, const Scenario& scenario);

bool sees_predator(const Observation& seen, const Scenario& scenario);

}  // namespace ringfall::cells
