#pragma once

#include "lab/metrics/figure_text.hpp"
#include "lab/metrics/metrics.hpp"

// Charts as inline SVG. They stretch to their card, while their text keeps its size.

namespace ringfall::report {

struct ChartPoint {
    double x = 0;
    lab::Estimate y;
};

struct Series {
    // A line's intervals are a band, and those of dots are whiskers. A bar starts at its x.
    enum class Style { line, dots, bars };

    std::string name;
    Style style = Style::line;
    std::vector<ChartPoint> points;
    double bar_width = 0;
};

// A labelled place on the x axis.
struct Mark {
    double x = 0;
    std::string label;
    std::optional<std::size_t> series;  // whose colour and row of labels it takes
};

struct Chart {
    int width = 540;  // in pixels, as usually shown; it sets the number of round ticks
    int height = 220;
    lab::Measure x_measure = lab::Measure::seconds;
    lab::Measure y_measure = lab::Measure::share;
    bool from_zero = true;
    std::vector<Series> series;
    std::vector<Mark> x_ticks;          // round ones if empty
    std::vector<Mark> marks;            // dashed lines
    std::optional<lab::Bounds> shaded;  // a stretch of the x axis
    std::string x_title;
};

// With a legend if the series have names. A series without a value is named apart, as not drawn.
std::string chart_html(const Chart& chart);

// Labelled shares, one bar for each series, with their intervals.
struct BarRow {
    std::string label;
    std::vector<lab::Estimate> shares;
    std::vector<std::string> remarks;  // after each share's value; may be empty
};
std::string bar_rows_html(std::span<const BarRow> rows, std::span<const std::string> names = {});

// A round step that cuts the span into at most that many parts.
double round_step(double span, int parts, lab::Measure measure);

}  // namespace ringfall::report
