#include "view/report/chart.hpp"

#include <fmt/format.h>

#include "io/text.hpp"
#include "view/report/markup.hpp"

namespace ringfall::report {
namespace {

constexpr int series_colors = 6;

// From values to pixels.
struct Scale {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    double from = 0;
    double to = 0;

    void include(lab::Figure value) {
        low = std::min(low, value.value_or(low));
        high = std::max(high, value.value_or(high));
    }
    void widen_if_flat() {
        if (low > high) low = high = 0;
        if (high - low < 1e-9) high += std::max(1.0, std::abs(high) / 10);
    }
    double operator()(double value) const {
        return std::round(std::lerp(from, to, (value - low) / (high - low)) * 10) / 10;
    }
};

std::string tick_text(double value, double step, lab::Measure measure) {
    if (measure == lab::Measure::share) return fmt::format("{:.4g}%", value * 100);
    if (measure == lab::Measure::seconds && step >= 1 && value >= 0) {
        return clock_time(narrow(std::llround(value)), 1);
    }
    return fmt::format("{:.6g}{}", value, measure == lab::Measure::metres ? " m" : "");
}

std::vector<Mark> round_ticks(const Scale& scale, double step, lab::Measure measure) {
    std::vector<Mark> ticks;
    for (auto i = std::llround(std::ceil(scale.low / step - 1e-9));; ++i) {
        const double value = static_cast<double>(i) * step;
        if (value > scale.high + step * 1e-9) return ticks;
        ticks.push_back({value, tick_text(value, step, measure)});
    }
}

std::string svg_line(std::string_view style, double x1, double y1, double x2, double y2) {
    return fmt::format(R"(<line class="{}" x1="{}" y1="{}" x2="{}" y2="{}"/>)", style, x1, y1, x2,
                       y2);
}

std::string svg_text(double x, double y, std::string_view anchor, std::string_view text) {
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor,
                       escaped(text));
}

std::string svg_bar(double x, double y, double width, double height) {
    return fmt::format(R"(<rect class="bar" x="{}" y="{}" width="{:.1f}" height="{:.1f}"/>)", x, y,
                       std::max(width, 0.0), std::max(height, 0.0));
}

std::string series_svg(const Series& series, const Scale& x, const Scale& y) {
    std::string svg;
    std::string path;
    std::string upper;
    std::string lower;
    for (const auto& [at, estimate] : series.points) {
        if (!estimate.value) continue;
        const double left = x(at);
        const double top = y(*estimate.value);
        if (series.style == Series::Style::bars) {
            svg += svg_bar(left, top, x(at + series.bar_width) - left - 1, y(0) - top);
            continue;
        }
        path += fmt::format("{},{} ", left, top);
        if (series.style == Series::Style::dots) {
            svg += fmt::format(R"(<circle class="dot" cx="{}" cy="{}" r="3.5"/>)", left, top);
            if (estimate.low)
                svg += svg_line("whisker", left, y(*estimate.low), left, y(*estimate.high));
        } else if (estimate.low) {
            upper += fmt::format("{},{} ", left, y(*estimate.high));
            lower.insert(0, fmt::format("{},{} ", left, y(*estimate.low)));
        }
    }
    if (!upper.empty())
        svg += fmt::format(R"(<polygon class="band" points="{}{}"/>)", upper, lower);
    if (!path.empty()) svg += fmt::format(R"(<polyline class="line" points="{}"/>)", path);
    return svg;
}

}  // namespace

double round_step(double span, int parts, lab::Measure measure) {
    const double least = std::max(span / parts, 1e-9);
    if (measure == lab::Measure::seconds && least > 5) {
        for (const double step : {10, 15, 30, 60, 120, 300, 600, 1800, 3600}) {
            if (step >= least) return step;
        }
    }
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least * (1 - 1e-9)) return factor * power;
    }
    return 10 * power;
}

std::string chart_html(const Chart& chart) {
    Scale x{.from = 54, .to = chart.width - 22.0};
    Scale y{.from = chart.height - 24.0, .to = 20};
    if (chart.from_zero) y.include(0);
    for (const Mark& tick : chart.x_ticks) x.include(tick.x);
    for (const Series& series : chart.series) {
        for (const ChartPoint& point : series.points) {
            for (const double at : {point.x, point.x + series.bar_width}) x.include(at);
            for (const lab::Figure at : {point.y.value, point.y.low, point.y.high}) y.include(at);
        }
    }
    x.widen_if_flat();
    y.widen_if_flat();
    const double y_step = round_step(y.high - y.low, 5, chart.y_measure);
    y.low = std::floor(y.low / y_step + 1e-9) * y_step;
    y.high = std::ceil(y.high / y_step - 1e-9) * y_step;

    std::string svg =
        fmt::format(R"(<svg viewBox="0 0 {} {}" role="img">)", chart.width, chart.height);
    for (const Mark& tick : round_ticks(y, y_step, chart.y_measure)) {
        svg += svg_line("grid", x.from, y(tick.x), x.to, y(tick.x));
        svg += svg_text(x.from - 8, y(tick.x) + 4, "end", tick.label);
    }
    const double x_step = round_step(x.high - x.low, chart.width / 60, chart.x_measure);
    for (const Mark& tick :
         chart.x_ticks.empty() ? round_ticks(x, x_step, chart.x_measure) : chart.x_ticks) {
        svg += svg_line("grid", x(tick.x), y.from, x(tick.x), y.from + 4);
        svg += svg_text(x(tick.x), y.from + 17, "middle", tick.label);
    }
    for (const Mark& mark : chart.marks) {
        if (mark.x < x.low || mark.x > x.high) continue;
        svg += svg_line("mark", x(mark.x), y.from, x(mark.x), y.to - 4);
        svg += svg_text(x(mark.x), y.to - 8, "middle", mark.label);
    }
    std::string legend;
    for (std::size_t i = 0; i < chart.series.size(); ++i) {
        const Series& series = chart.series[i];
        svg += fmt::format("\n<g class=\"series{}\">{}</g>", i % series_colors,
                           series_svg(series, x, y));
        if (series.name.empty()) continue;
        legend += fmt::format(R"(<span><i class="series{}"></i>{}</span>)", i % series_colors,
                              escaped(series.name));
    }
    return svg + "</svg>\n" + (legend.empty() ? "" : "<p class=\"legend\">" + legend + "</p>\n");
}

std::string bar_rows_html(std::span<const BarRow> rows) {
    constexpr double bar_height = 15;
    Scale x{.low = 0, .from = 90, .to = 480};
    for (const BarRow& row : rows) {
        for (const lab::Estimate& share : row.shares)
            x.include(share.high ? share.high : share.value);
    }
    x.widen_if_flat();
    std::string svg;
    double top = 4;
    for (const BarRow& row : rows) {
        svg += svg_text(x.from - 8, top + 11, "end", row.label);
        for (std::size_t i = 0; i < row.shares.size(); ++i, top += bar_height + 1) {
            const auto [value, low, high] = row.shares[i];
            const double middle = top + bar_height / 2;
            svg += fmt::format("<g class=\"series{}\">", i % series_colors);
            svg += svg_bar(x.from, top, x(value.value_or(0)) - x.from, bar_height);
            if (low) svg += svg_line("whisker", x(std::max(*low, 0.0)), middle, x(*high), middle);
            svg += svg_text(x(high.value_or(value.value_or(0))) + 6, top + 11, "start",
                            to_text(value, lab::Measure::share)) +
                   "</g>\n";
        }
        top += 9;
    }
    return fmt::format("<svg viewBox=\"0 0 540 {}\" role=\"img\">{}</svg>\n", top, svg);
}

}  // namespace ringfall::report
