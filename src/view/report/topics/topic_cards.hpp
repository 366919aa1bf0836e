#pragma once

#include "view/report/pacing_charts.hpp"

// The cards of a page that answer a designer's questions, of one summary or of two together.

namespace ringfall::report {

// Kills a minute, teams alive, lulls, fights, and the shares of guns and places.
std::string topic_charts(Summaries summaries);

// Guns, places and kinds of player.
std::string topic_table_cards(const lab::Summary& summary);

}  // namespace ringfall::report
