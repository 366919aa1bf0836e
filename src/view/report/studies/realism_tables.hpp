#pragma once

#include "lab/studies/realism/realism.hpp"
#include "view/report/tables.hpp"

// Simulated matches beside real ones, for the terminal and for a page. All need played matches.

namespace ringfall::report {

// "The seeds 9001..9040 on each of the islands 101, 102, 103."
std::string plan_text(const lab::RealismPlan& plan);

TextTable gaps_table(const lab::Realism& realism);
inline constexpr std::array<std::string_view, 4> gaps_notes{
    "A gap is the widest between two mean alive curves, in points of the lobby.",
    "The naive guess stretches the real 8 km curve of 2018 to the length of a set's zone table.",
    "For the two 8 km sets of 2018 that is the set itself, so their naive gap is 0.",
    "A set that the bots were fitted to does not show how well they predict."};

// Every third minute.
TextTable curves_table(const lab::SetComparison& set);

// Two columns for each set: simulated and real.
TextTable behaviour_table(std::span<const lab::SetComparison> sets);
inline constexpr std::string_view behaviour_note =
    "\"Early\" is the first three minutes. A figure after ~ is from one real match, and - is "
    "unknown.";

}  // namespace ringfall::report
