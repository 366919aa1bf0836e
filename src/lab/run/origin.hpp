#pragma once

#include <memory>
#include <set>

#include "engine/scenario/guns.hpp"
#include "lab/metrics/heat.hpp"
#include "lab/run/programs.hpp"

namespace ringfall {
struct Game;
struct JsonChange;
}  // namespace ringfall

namespace ringfall::lab {

// How the scenario's description starts where the matches are forks. The rest of it names their
// moment, which keeps them from being mixed with others.
inline constexpr std::string_view fork_description = "forked at tick ";

// Where a set of matches comes from.
struct Origin {
    bool simulated = false;
    std::string name;     // for titles
    std::string command;  // "ringfall run royale --set team_size=4", quoted for a shell

    // Matches belong together only if these agree.
    std::string scenario;  // resolved, as JSON
    std::string rules_revision;
    std::string bots_revision;
    std::string map_hash;

    Extent extent;                    // the map, or else all recorded positions
    std::vector<std::string> counts;  // the names of the per-match counts
    Gauges gauges;                    // their names and measures
    Measure lengths = Measure::metres;
    Programs programs;  // these must agree too, where both sides record them

    // What the breakdowns of a report go by.
    std::set<std::string> guns;
    std::map<std::string, Figure> places;  // each with its share of the map's land
    std::map<std::string, std::set<std::string>, std::less<>> traits;  // the values of each
    std::vector<IdealKill> ideal_kills;

    const std::set<std::string>& values_of(std::string_view trait) const;
};

Origin origin_of(const Game& game, const std::string& name, std::span<const std::string> overrides);

// The scenario keys that differ between two simulated origins, as far as they can change a batch.
std::vector<JsonChange> scenario_changes(const Origin& a, const Origin& b);

// What results call an entry of "agents".
std::string group_name(const Game& game, std::size_t group);

// Why matches of the two must not be mixed, as in "team_size is 1 there and 4 here"; else empty.
std::string mismatch(const Origin& there, const Origin& here);

// The game that was played; null if the matches are real or this build cannot make the same map.
std::shared_ptr<const Game> rebuild_game(const Origin& origin);

}  // namespace ringfall::lab
