#pragma once

#include "engine/scenario/scenario.hpp"

namespace ringfall {

// Bots act once a tick, so below some rate each mode plays a different game. `least_rate` is where
// its shipped scenario still plays much as at the default, and `effect` what changes below that.
// docs/limits.md has the measurements.
inline std::vector<Doubt> doubt_long_ticks(const Scenario& scenario, std::int32_t least_rate,
                                           std::string_view effect) {
    if (scenario.tick_rate >= least_rate) return {};
    return {{"tick_rate",
             fmt::format(
                 "{} changes the results: below {} ticks a second, {} than at the default of 20",
                 scenario.tick_rate, least_rate, effect)}};
}

}  // namespace ringfall
