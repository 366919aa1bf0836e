#pragma once

#include "io/json_text.hpp"
#include "lab/run/batch.hpp"
#include "play/games.hpp"
#include "scenario/game.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace testing {

// Idle agents under a zone that closes to nothing. Where the seed puts them and the circles decides
// how long it lasts, and no bot has a say.
inline constexpr std::string_view closing_zone = R"({
    "tick_rate": 5, "time_limit": 600, "map": {"size": [200, 200]},
    "circles": {"phases": [{"wait": 5, "shrink": 5, "ratio": 0.8, "dps": 2},
                           {"wait": 5, "shrink": 5, "ratio": 0.8, "dps": 2},
                           {"wait": 40, "shrink": 30, "radius": 0, "dps": 20}]},
    "agents": [{"count": 8, "bot": "idle"}]})";

// A match of four in which others kill at these times.
inline ringfall::lab::MatchRecord match_with(ringfall::Seed seed, double duration,
                                             const std::vector<double>& kills = {}) {
    ringfall::lab::MatchRecord match{.name = std::to_string(seed),
                                     .seed = seed,
                                     .hash = ~seed,
                                     .starters = 4,
                                     .duration = duration,
                                     .outcome = "win"};
    for (const double time : kills) match.deaths.push_back({.time = time, .cause = "gun"});
    return match;
}

}  // namespace testing
