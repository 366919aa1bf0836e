#pragma once

#include "lab/metrics/figure_text.hpp"
#include "lab/studies/compare.hpp"

// The lab's results in words, for the terminal and for pages alike.

namespace ringfall::lab {
struct Realism;
struct Sweep;
struct Tuning;
}  // namespace ringfall::lab

namespace ringfall::report {

// The first row is the header. The first column is set to the left and the others to the right.
using TextTable = std::vector<std::vector<std::string>>;

// Empty without a value.
std::string quantile_text(const lab::Distribution& values, double share, lab::Measure measure);

std::string clock_text(double seconds);
std::string window_text(lab::Bounds window);

// What a figure rests on: "8 matches", or "3 of 8 matches".
std::string matches_text(std::int64_t matches, std::int64_t of);

// " n=3" after a figure that only three of the matches record; else empty.
std::string fewer_matches_text(const lab::Mean& figure, const lab::Summary& summary);
inline constexpr std::string_view fewer_matches_note =
    "Where a figure rests on fewer matches, n is their number.";

// "30 matches: 29 wins (raiders 27, dodger 2), 1 timeout". Winners are named where the teams are
// few, or else the bots.
std::string headline(const lab::Summary& summary);

// "20:58 to 21:10"; empty where there is no interval.
std::string interval_text(const lab::Estimate& estimate, lab::Measure measure);

TextTable metrics_table(const lab::Summary& summary);
TextTable phases_table(const lab::Summary& summary);

// The best `limit` by their rate of winning.
TextTable wins_table(const std::string& trait, const lab::WinRates& rates, std::size_t limit);

// The causes that occur, the commonest first.
std::vector<const lab::Metric*> death_causes(const lab::Summary& summary);

// Without a topic, it has the breakdowns that changed significantly, and of a curve only the point
// that moved most.
TextTable changes_table(const lab::Comparison& comparison, std::optional<lab::Topic> topic = {});
TextTable named_changes_table(const lab::Comparison& comparison,
                              std::span<const std::string> names);
std::string pairing_text(const lab::Comparison& comparison);

TextTable sweep_table(const lab::Sweep& sweep);
TextTable knobs_table(const lab::Tuning& tuning);
TextTable tuning_table(const lab::Tuning& tuning);

}  // namespace ringfall::report
