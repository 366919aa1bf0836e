#pragma once

#include "lab/metrics/summary.hpp"
#include "view/report/charts/chart.hpp"
#include "view/report/pages.hpp"

// Charts of one summary, or of two laid over each other.

namespace ringfall::report {

using Summaries = std::span<const lab::Summary* const>;

// "A: royale" or "B: royale"; empty if the summary is alone.
std::string series_name(Summaries summaries, const lab::Summary& summary);
std::vector<std::string> series_names(Summaries summaries);

// A line for each side: the mean of its curve, in a band that holds the middle 80% of matches.
std::vector<Series> alive_series(Summaries summaries, lab::AliveCurve lab::Summary::* member);

// "From 8 matches.", or from so many of each side: those that have a point on a curve.
std::string basis_note(Summaries summaries, lab::AliveCurve lab::Summary::* curve);

// "From 3 of 8 matches.", or from so many of each side: those that record a metric.
std::string basis_note(Summaries summaries, std::string_view metric);

// Where each side announces its circles.
std::vector<Mark> circle_marks(Summaries summaries);

std::string alive_card(Summaries summaries, const GivenCurve& curve = {});

// Nothing where several matches all have the same value. `things` are what the metric is of.
std::string histogram_card(Summaries summaries, std::string_view metric, std::string_view title,
                           std::string_view things = "matches");

// Match length, first kill, kill distance and causes of death, as far as they are known.
std::string spread_cards(Summaries summaries);

}  // namespace ringfall::report
