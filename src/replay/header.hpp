#pragma once

#include "engine/state/result.hpp"
#include "scenario/game.hpp"

namespace ringfall {

inline constexpr int replay_format = 1;
inline constexpr std::size_t max_forks = 100;

// A change in mid-match. It holds from the step after `tick`.
struct Fork {
    Tick tick = 0;
    std::optional<Seed> seed;  // if the random streams start afresh
    Json scenario;
    Hash parent = 0;  // the checksum of the replay that was forked
};

// All that a replay says before its first tick.
struct Header {
    std::string mode;
    std::int32_t rules_revision = 0;
    std::int32_t bots_revision = 0;
    std::string build;
    Seed seed = 0;
    std::int32_t tick_rate = 20;
    Json scenario;  // resolved; like each fork's, it has the rules_revision above
    Hash map_hash = 0;
    std::vector<TeamId> teams;  // by agent
    Schema schema;
    std::vector<Fork> forks;  // by tick

    const Json& last_scenario() const { return forks.empty() ? scenario : forks.back().scenario; }
    Seed last_seed() const;
};

// The version and, if built from a Git checkout, the commit: "1.0.0+3f2a9c1d0b-dirty".
std::string_view build_name();

Header header_of(const Game& game, Seed seed);

// For playing a recorded match again: its scenarios and forks, with this build's name and schema.
Header header_in_this_build(const Header& recorded, const Game& game);

// The resolved scenario with this seed, and with no path of the machine that read it.
Json portable_scenario(const Game& game, Seed seed);

bool has_imported_map(const Json& scenario);

// Those of the winning team, the dead too.
std::vector<std::string> winner_names(const Header& header, const MatchResult& result);

}  // namespace ringfall
