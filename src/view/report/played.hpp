#pragma once

#include "lab/metrics/summary.hpp"
#include "view/report/page.hpp"
#include "view/report/tables.hpp"

// What was played, and how two sets of matches differ in that.

namespace ringfall::report {

// The game in a line, its revisions and its external bots, and the whole scenario.
Played played_of(const lab::Origin& origin);

// With the seeds and the options of the summary too.
Played played_of(const lab::Summary& summary);

// Both sides, as A and B.
Played played_of(const lab::Summary& a, const lab::Summary& b);

// What --window asked for; nothing without it.
void add_window(Played& played, const lab::SummaryOptions& options);

// Each scenario key, revision, map and external bot that differs, with both values. Only its header
// if nothing does, or if a side is real.
TextTable differences_table(const lab::Origin& a, const lab::Origin& b);

// "royale against royale, team_size=4". Where the names are the same, it says what is not.
std::string comparison_title(const lab::Origin& a, const lab::Origin& b);

}  // namespace ringfall::report
