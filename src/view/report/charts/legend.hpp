#pragma once

#include "view/report/charts/chart.hpp"

// What tells series apart: a colour of their own, and past the sixth also dashes and shapes.

namespace ringfall::report {

// SVG in the look of the series with that index.
std::string in_series_look(std::size_t index, std::string_view svg);

// A series' dot. `x` is an SVG length, such as "40%".
std::string dot_svg(std::size_t index, std::string_view x, double y);

// Those that have a name. An empty place in a chart would read as zero, so a series without any
// value is not listed with the others.
std::string legend_html(std::span<const Series> series);

}  // namespace ringfall::report
