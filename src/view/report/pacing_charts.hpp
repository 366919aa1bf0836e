#pragma once

#include "lab/metrics/summary.hpp"

// Charts of one summary, or of two laid over each other.

namespace ringfall::report {

using Summaries = std::span<const lab::Summary* const>;

// `goal` is a further curve to draw, in the first summary's steps.
std::string alive_card(Summaries summaries, std::span<const double> goal = {});

// Match length, first kill, kill distance and causes of death, as far as they are known.
std::string spread_cards(Summaries summaries);

}  // namespace ringfall::report
