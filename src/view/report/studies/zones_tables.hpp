#pragma once

#include "lab/studies/zones.hpp"
#include "view/report/tables.hpp"

// A preview of the zone in words, for the terminal and for its page alike.

namespace ringfall::report {

TextTable zones_table(const lab::ZonePreview& preview);

// The speed that each phase asks of a player, and in how many seeds that is more than a sprint.
TextTable escape_table(const lab::ZonePreview& preview);
inline constexpr std::array<std::string_view, 4> escape_notes{
    "\"Edge faster\" is the share of seeds in which the edge's fastest point outruns a sprint.",
    "\"Far side\" is the median m/s that the worst-placed player needs from the announcement on.",
    "\"Too far\" is the share of seeds in which that is more than a sprint.",
    "\"Centred\" is the m/s needed if the centre did not move. ringfall check warns of that case "
    "alone."};

// A sentence each: the sprint, where the edge outruns it, where an early start does not help
// either, and what `check` says.
std::vector<std::string> escape_verdicts(const lab::ZonePreview& preview);

}  // namespace ringfall::report
