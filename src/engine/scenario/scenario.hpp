#pragma once

#include <memory>

#include "engine/scenario/gauge.hpp"
#include "engine/scenario/guns.hpp"
#include "engine/scenario/keys.hpp"
#include "engine/scenario/places.hpp"
#include "engine/scenario/render_spec.hpp"
#include "engine/state/schema.hpp"
#include "map/map.hpp"

namespace ringfall {

class Match;
struct Scenario;

inline constexpr std::int32_t max_agents = 10'000;
inline constexpr std::int32_t max_team_size = 8;
inline constexpr std::int32_t max_tick_rate = 240;
inline constexpr Tick max_ticks = to_ticks(any_time.high, max_tick_rate);

// One entry of "agents", as far as all modes agree on it.
struct AgentGroup {
    std::optional<std::string> name;
    std::optional<std::string> team;
    std::int32_t count = 1;
    std::optional<Vec2> position;
};

// One agent of the match. Its index is its id.
struct RosterEntry {
    std::string name;
    TeamId team = 0;
    std::size_t group = 0;
};

struct Team {
    std::string name;
    std::vector<AgentId> members;
};

struct PhasePlan {
    Tick announce = 0;
    Tick shrink = 0;
    Tick end = 0;
    Circle from;
    Circle to;
    Health dps = 0;
};

// A valid key that is probably not meant. Its path and the text make a sentence.
struct Doubt {
    std::string path;
    std::string text;
};

// A mode's part of a scenario: its keys, and the match that they describe.
class Rules {
public:
    virtual ~Rules() = default;

    virtual Keys keys() = 0;

    // The mode's further keys in an entry of "agents". They are valid until the next call.
    virtual Keys agent_keys(std::size_t group) = 0;

    // The team of an entry that names none, in a mode that has fixed sides.
    virtual std::optional<std::string> default_team(std::size_t /*group*/) const {
        return std::nullopt;
    }

    // The default of the key "map.walls".
    virtual bool has_walled_houses(const Scenario& /*scenario*/) const { return false; }

    // Checks the keys against each other and the map, and fills in the defaults that depend on
    // those. Faults are KeyErrors.
    virtual void resolve(const Scenario& scenario) = 0;

    // Once resolved.
    virtual std::vector<Doubt> doubts(const Scenario& /*scenario*/) const { return {}; }

    // The zone of a seed without playing it; empty if there is none. A match has the same circles
    // unless they lean toward the living players, who are left out here.
    virtual std::vector<PhasePlan> phases(const Scenario& scenario, Seed seed) const = 0;

    // The figures that reports count for each match.
    virtual std::vector<Tally> tallies() const = 0;

    // The figures that `run` and reports read off a match's last state.
    virtual std::vector<Gauge> gauges() const { return {}; }

    // In a mode where one side wins by killing certain agents and the other by keeping any alive:
    // those agents. A tournament then divides a match's point by how many of them died.
    virtual std::vector<AgentId> quarry(const Scenario& /*scenario*/) const { return {}; }

    // The guns that reports give figures for, and how fast each could kill.
    virtual std::vector<GunSpec> guns() const { return {}; }
    virtual std::vector<IdealKill> ideal_kills(const IdealShooting& /*shooting*/) const {
        return {};
    }

    // The labels "agent", "team", "outcome" and "cause" are added for every mode.
    virtual Schema schema(const Scenario& scenario) const = 0;

    virtual std::unique_ptr<Match> start(const Scenario& scenario, Seed seed) const = 0;

    // What the viewer draws; with no shapes, a disc for whatever has a position. For a replay that
    // this build cannot play, the rules are unresolved and the scenario is empty.
    virtual RenderSpec render_spec(const Scenario& /*scenario*/) const { return {}; }

    // For the death cam; nothing in a mode where everyone sees everything.
    virtual std::optional<Sight> sight(const Match& /*match*/, AgentId /*viewer*/,
                                       int /*directions*/) const {
        return std::nullopt;
    }
};

// Read-only once resolved, so that any number of matches and threads can share it.
struct Scenario {
    // Only the mode's file of revisions reads this, and turns it into named flags.
    std::int32_t rules_revision = 1;
    Seed seed = 1;
    std::int32_t tick_rate = 20;
    Seconds time_limit = seconds(3600);
    std::int32_t team_size = 1;
    std::vector<AgentGroup> groups;
    std::optional<std::vector<PlaceEntry>> place_entries;
    std::unique_ptr<Rules> rules;

    // Set by resolve().
    const Map* map = nullptr;
    std::vector<Place> places;  // its own, then those of its map
    std::vector<RosterEntry> roster;
    std::vector<Team> teams;
    Schema schema;

    Tick ticks(Seconds time) const { return to_ticks(time, tick_rate); }
    std::int32_t agent_count() const { return narrow(std::ssize(roster)); }
};

// The top-level keys that every mode has, but for "rules_revision", "map" and "agents".
Keys keys_of(Scenario& scenario);
Keys keys_of(AgentGroup& group);

// Names the agents, forms the teams and resolves the rules. The map must outlive the scenario.
void resolve(Scenario& scenario, const Map& map);

std::unique_ptr<Match> start_match(const Scenario& scenario, Seed seed);

// For error messages: "[25, 175]".
std::string to_text(Vec2 point);

// Rejects a point that is off the map.
void require_on_map(const Map& map, Vec2 point, const std::string& path);

}  // namespace ringfall
