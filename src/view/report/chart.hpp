#pragma once

#include "lab/metrics/figure_text.hpp"
#include "lab/metrics/metrics.hpp"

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
};

struct Chart {
    int width = 540;  // in pixels, when the page is at its widest
    int height = 220;
    lab::Measure x_measure = lab::Measure::seconds;
    lab::Measure y_measure = lab::Measure::share;
    bool from_zero = true;
    std::vector<Series> series;
    std::vector<Mark> x_ticks;  // round ones if empty
    std::vector<Mark> marks;    // dashed lines
};

// Inline SVG, with a legend if the series have names.
std::string chart_html(const Chart& chart);

// Labelled shares, one bar for each series, with their intervals.
struct BarRow {
    std::string label;
    std::vector<lab::Estimate> shares;
};
std::string bar_rows_html(std::span<const BarRow> rows);

// A round step that cuts the span into at most that many parts.
double round_step(double span, int parts, lab::Measure measure);

}  // namespace ringfall::report
