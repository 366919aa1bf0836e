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

struct Player {
    std::string name;
    std::string team;
    std::string bot;     // what drove it, as BotConfig::describe() says
    std::string weapon;  // the last one fired
    std::string landing_name;
    std::optional<Position> landing;
    bool won = false;

    friend bool operator==(const Player&, const Player&) = default;
};

struct Phase {
    int number = 1;
    double announced = 0;
    Position center;
    double radius = 0;

    friend bool operator==(const Phase&, const Phase&) = default;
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

// Puts imported deaths in order. Whoever dies twice must have come back: where the source does not
// say when, only the last death takes the player out.
void order_deaths(std::vector<Death>& deaths);

// These two need the number of starters. The shares are those at 0, step, 2 step, ... up to the
// first such time that is not before the end.
double alive_at(const MatchRecord& match, double time);
std::vector<double> alive_shares(const MatchRecord& match, int step);

}  // namespace ringfall::lab
