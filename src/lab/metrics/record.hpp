#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/hash.hpp"
#include "core/random.hpp"

// What the lab keeps of a match, played or real, in seconds and in metres or the mode's own unit.
// An empty text or optional is something that the source does not record.

namespace ringfall::lab {

using Figure = std::optional<double>;

inline constexpr double max_match_seconds = 86'400;

// Times that differ by less are the same moment: ticks and milliseconds are not exact in binary.
inline constexpr double time_rounding = 1e-6;

struct Position {
    double x = 0;
    double y = 0;

    friend bool operator==(const Position&, const Position&) = default;
};

struct Death {
    double time = 0;
    std::string player;
    std::string team;
    std::string cause;  // one of cause_names
    std::string killer;
    std::string weapon;
    Figure distance;
    std::optional<Position> position;
    bool is_kill = true;  // false where it is known that nobody else did it
    Figure returned;      // when the player came back into the match

    friend bool operator==(const Death&, const Death&) = default;
};

// How a player did.
struct Standing {
    std::int64_t placement = 1;  // of the team: 1, and 1 more for each team that outlasted it
    Figure kills;                // of enemies
    double survival_time = 0;    // summed over all lives

    friend bool operator==(const Standing&, const Standing&) = default;
};

struct Player {
    std::string name;
    std::string team;
    std::string bot;     // what drove it, as BotConfig::describe() says
    std::string weapon;  // the last one fired
    std::string landing_name;
    std::optional<Position> landing;
    bool won = false;
    std::string skill;
    std::string group;  // its entry of "agents": the name, or else the index
    std::optional<Standing> standing;

    friend bool operator==(const Player&, const Player&) = default;
};

struct Phase {
    int number = 1;
    double announced = 0;
    Position center;
    double radius = 0;

    friend bool operator==(const Phase&, const Phase&) = default;
};

// From the first hit to the last. CombatLog says which hits belong together.
struct Fight {
    double start = 0;
    double end = 0;
    std::int64_t teams = 2;
    Figure distance;  // between the two players of the first hit

    friend bool operator==(const Fight&, const Fight&) = default;
};

struct GunUse {
    std::optional<std::int64_t> pickers;  // the players who picked one up
    std::optional<std::int64_t> bullets;
    std::optional<std::int64_t> hits;  // on players
    std::vector<double> times_to_kill;

    friend bool operator==(const GunUse&, const GunUse&) = default;
};

struct PlaceUse {
    std::int64_t landings = 0;
    std::int64_t early_deaths = 0;  // these two are of those who landed
    std::int64_t winners = 0;
    std::int64_t pickups = 0;
    std::optional<std::int64_t> final_circles;  // 1 if the last circle's centre was here, or 0

    friend bool operator==(const PlaceUse&, const PlaceUse&) = default;
};

// `units` are the lengths of a mode that does not count in metres.
enum class Measure { seconds, metres, units, count, share };
inline constexpr std::array<std::string_view, 5> measure_names{"seconds", "metres", "units",
                                                               "count", "share"};

// What one of a mode's gauges shows.
struct GaugeValue {
    Measure measure = Measure::count;
    Figure value;

    friend bool operator==(const GaugeValue&, const GaugeValue&) = default;
};
using Gauges = std::map<std::string, GaugeValue>;

// Which causes of death a source tells apart.
enum class Causes { none, zone, all };

struct MatchRecord {
    std::string name;  // the seed in decimal, or what the source calls the match
    std::optional<Seed> seed;
    Hash hash = 0;  // of the final state, or of what was read of a real match
    std::optional<std::int64_t> agent_ticks;
    std::optional<std::int64_t> starters;
    double duration = 0;
    std::string outcome;
    Figure first_fight;
    Causes causes = Causes::all;
    std::vector<Death> deaths;  // in order of time
    std::vector<Player> players;
    std::vector<Phase> phases;
    std::map<std::string, std::int64_t> counts;
    Gauges gauges;
    Measure lengths = Measure::metres;
    std::optional<std::vector<Fight>> fights;
    std::map<std::string, GunUse> guns;
    std::map<std::string, PlaceUse> places;

    friend bool operator==(const MatchRecord&, const MatchRecord&) = default;
};

inline double in_metres(Length length) {
    return static_cast<double>(length) / one;
}
inline Position place_of(Vec2 point) {
    return {in_metres(point.x), in_metres(point.y)};
}

// Whether a death with this cause and credit counts as a kill.
bool counts_as_kill(const Death& death);

// By time; ties keep their order.
void sort_deaths(std::vector<Death>& deaths);

// For imported deaths, in order of time. Whoever dies twice must have come back. Where the source
// does not say when, only the last death takes the player out.
void infer_returns(std::vector<Death>& deaths);

// These two need the number of starters. The shares are those at 0, step, 2 step, ... up to the
// first such time that is not before the end.
double alive_at(const MatchRecord& match, double time);
std::vector<double> alive_shares(const MatchRecord& match, int step);

// How many players or teams start, and when one leaves (-1) or comes back (1).
struct Attendance {
    struct Change {
        double time = 0;
        int step = 0;
    };

    std::int64_t starters = 0;
    std::vector<Change> changes;
};

// The shares that are there, at the same times as those of alive_shares().
std::vector<double> shares_present(const MatchRecord& match, const Attendance& attendance,
                                   int step);

}  // namespace ringfall::lab
