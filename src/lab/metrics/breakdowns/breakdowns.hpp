#pragma once

#include "lab/metrics/metrics.hpp"
#include "lab/run/origin.hpp"

// The metrics that a report has once for each gun, each place and each kind of player. Their names
// are paths in the report, such as "weapons.akm.kill_share" or "wins.bot.mine.rate".

namespace ringfall::lab {

// Kills from `from` metres up to the next band's.
struct RangeBand {
    double from = 0;
    std::string_view name;
};
inline constexpr std::array<RangeBand, 5> range_bands{
    {{0, "0-10"}, {10, "10-25"}, {25, "25-50"}, {50, "50-100"}, {100, "100+"}}};

// What `wins` gives all figures for.
struct Trait {
    std::string_view name;
    std::string Player::* value;
};
inline constexpr std::array<Trait, 3> player_traits{
    {{"bot", &Player::bot}, {"skill", &Player::skill}, {"group", &Player::group}}};

// The starts of names. Each ends in a dot.
std::string gun_path(std::string_view gun);
std::string place_path(std::string_view place);
std::string trait_path(std::string_view trait, std::string_view value);

// "kill_share_by_range.0-10".
std::string band_figure(const RangeBand& band);

// "weapons.akm.ideal_time_to_kill.vest-1.50".
std::string path_of(const IdealKill& kill);
Figure seconds_of(const IdealKill& kill);

std::vector<Reading> measure_breakdowns(const MatchRecord& match);

// Adds the match's guns, places and traits to those that the origin names.
void note_subjects(Origin& origin, const MatchRecord& match);

// A match of which nothing is known but that it has all of the origin's figures.
MatchRecord blank_match(const Origin& origin);

// A real match names only the guns and places that were used in it. This adds the origin's others
// as unused, unless the match records none at all.
void add_unused_subjects(MatchRecord& match, const Origin& origin);

// The questions that a report can be narrowed to.
enum class Topic { guns, places, pace, fights, players };
inline constexpr std::array<std::string_view, 5> topic_names{"guns", "places", "pace", "fights",
                                                             "players"};

// Whether a metric, or a point of a curve in a comparison, bears on a topic.
bool is_about(std::string_view name, Topic topic);

}  // namespace ringfall::lab
