#include "view/report/charts/chart.hpp"

#include <utility>

#include <fmt/format.h>

#include "view/report/charts/axis.hpp"
#include "view/report/charts/legend.hpp"
#include "view/report/markup.hpp"

namespace ringfall::report {
namespace {

constexpr double label_row = 15;  // pixels

std::string svg_line(std::string_view style, double x1, double y1, double x2, double y2) {
    return fmt::format(R"(<line class="{}" x1="{}%" y1="{:.1f}" x2="{}%" y2="{:.1f}"/>)", style, x1,
                       y1, x2, y2);
}

std::string svg_box(std::string_view style, double x, double y, double width, double height) {
    return fmt::format(R"(<rect class="{}" x="{}%" y="{:.1f}" width="{:.2f}%" height="{:.1f}"/>)",
                       style, x, y, std::max(width, 0.0), std::max(height, 0.0));
}

// Lines and bands cannot have their points in percent, so they go into a stretched picture.
std::string stretched(const Chart& chart, std::string_view svg) {
    return fmt::format(R"(<svg viewBox="0 0 100 {}" preserveAspectRatio="none">{}</svg>)",
                       chart.height, svg);
}

std::string series_svg(const Chart& chart, std::size_t index, const Scale& x, const Scale& y) {
    constexpr double filled = 0.9;  // of a bar's place
    const Series& series = chart.series[index];
    std::string svg;
    std::string path;
    char pen = 'M';
    std::string upper;
    std::string lower;
    for (const auto& [at, estimate] : series.points) {
        if (!estimate.value) {
            pen = 'M';  // a line across it would claim a value
            continue;
        }
        const double left = x(at);
        const double top = y(*estimate.value);
        if (series.style == Series::Style::bars) {
            svg +=
                svg_box("bar", left, top, (x(at + series.bar_width) - left) * filled, y(0) - top);
            continue;
        }
        path += fmt::format("{}{},{:.1f}", std::exchange(pen, 'L'), left, top);
        if (series.style == Series::Style::dots) {
            svg += dot_svg(index, fmt::format("{}%", left), top);
            if (estimate.low)
                svg += svg_line("whisker", left, y(*estimate.low), left, y(*estimate.high));
        } else if (estimate.low) {
            upper += fmt::format("{},{:.1f} ", left, y(*estimate.high));
            lower.insert(0, fmt::format("{},{:.1f} ", left, y(*estimate.low)));
        }
    }
    if (!upper.empty())
        svg +=
            stretched(chart, fmt::format(R"(<polygon class="band" points="{}{}"/>)", upper, lower));
    if (!path.empty()) svg += stretched(chart, fmt::format(R"(<path class="line" d="{}"/>)", path));
    return in_series_look(index, svg) + "\n";
}

using MarkRows = std::map<std::optional<std::size_t>, std::vector<Mark>>;

MarkRows mark_rows(const Chart& chart, const Scale& x) {
    MarkRows rows;
    for (const Mark& mark : chart.marks) {
        if (mark.x >= x.low && mark.x <= x.high) rows[mark.series].push_back(mark);
    }
    return rows;
}

std::string marks_svg(const MarkRows& rows, const Scale& x, const Scale& y) {
    std::string svg;
    double baseline = label_row - 3;
    for (const auto& [series, marks] : rows) {
        std::string row = labels_svg(marks, x, baseline, Spacing::tight);
        for (const Mark& mark : marks)
            row += svg_line("mark", x(mark.x), y.from, x(mark.x), y.to - 4);
        svg += "<g class=\"marks\">" + (series ? in_series_look(*series, row) : row) + "</g>";
        baseline += label_row;
    }
    return svg;
}

std::pair<Scale, Scale> scales_of(const Chart& chart) {
    Scale x;
    Scale y{.from = chart.height - 24.0};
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
    if (chart.shaded) {
        // A little of it always shows, and a long one does not squeeze the data into a corner.
        const auto [low, high] = *chart.shaded;
        const double span = x.high - x.low;
        const lab::Bounds shown{std::max(low, std::min(x.low, high) - span),
                                std::min(high, std::max(x.high, low) + span)};
        for (const double end : {shown.low, shown.high}) x.include(end);
    }
    return {x, y};
}

std::string shade_svg(lab::Bounds shaded, const Scale& x, const Scale& y) {
    const double left = x(std::clamp(shaded.low, x.low, x.high));
    const double right = x(std::clamp(shaded.high, x.low, x.high));
    return svg_box("shade", left, y.to, right - left, y.from - y.to);
}

}  // namespace

std::string chart_html(const Chart& chart) {
    auto [x, y] = scales_of(chart);
    const MarkRows marks = mark_rows(chart, x);
    y.to = 8 + label_row * static_cast<double>(marks.size());
    const double y_step = round_step(y.high - y.low, 5, chart.y_measure);
    y.low = std::floor(y.low / y_step + 1e-9) * y_step;
    y.high = std::ceil(y.high / y_step - 1e-9) * y_step;

    std::string svg = chart.shaded ? shade_svg(*chart.shaded, x, y) : "";
    double margin = 24;
    for (const Mark& tick : round_ticks(y, y_step, chart.y_measure)) {
        svg += svg_line("grid", x.from, y(tick.x), x.to, y(tick.x));
        svg += fmt::format(R"(<text class="end" x="-8" y="{:.1f}">{}</text>)", y(tick.x) + 4,
                           escaped(tick.label));
        margin = std::max(margin, label_width(tick.label) + 8);
    }
    std::vector<Mark> ticks = chart.x_ticks;
    const std::string key = number_long_labels(ticks);
    const Spacing spacing = ticks.empty() ? Spacing::even : Spacing::tight;
    if (ticks.empty()) {
        const double step = round_step(x.high - x.low, chart.width / 60, chart.x_measure);
        ticks = round_ticks(x, step, chart.x_measure);
    }
    for (const Mark& tick : ticks)
        svg += svg_line("grid", x(tick.x), y.from, x(tick.x), y.from + 4);
    svg += labels_svg(ticks, x, y.from + 18, spacing) + marks_svg(marks, x, y);
    for (std::size_t i = 0; i < chart.series.size(); ++i) svg += series_svg(chart, i, x, y);

    return fmt::format(
        "<figure><div class=\"plot\" style=\"margin-left: {:.0f}px\"><svg height=\"{}\">{}</svg>"
        "</div>\n{}{}{}</figure>\n",
        margin, chart.height, svg, paragraph(chart.x_title, "note axis"), paragraph(key),
        legend_html(chart.series));
}

std::string bar_rows_html(std::span<const BarRow> rows, std::span<const std::string> names) {
    constexpr double bar_height = 15;
    Scale x{.low = 0};
    std::vector<Series> legend;
    for (const std::string& name : names) legend.push_back({name, Series::Style::bars});
    for (const BarRow& row : rows) {
        for (std::size_t i = 0; i < row.shares.size(); ++i) {
            x.include(row.shares[i].high ? row.shares[i].high : row.shares[i].value);
            if (i < legend.size()) legend[i].points.push_back({0, row.shares[i]});
        }
    }
    x.widen_if_flat();
    std::string html;
    double margin = 0;
    for (const BarRow& row : rows) {
        std::string svg;
        double top = 0;
        for (std::size_t i = 0; i < row.shares.size(); ++i, top += bar_height + 1) {
            const auto [value, low, high] = row.shares[i];
            const double middle = top + bar_height / 2;
            std::string bar = value ? svg_box("bar", 0, top, x(*value), bar_height) : "";
            if (low) bar += svg_line("whisker", x(std::max(*low, 0.0)), middle, x(*high), middle);
            std::string text = to_text(value, lab::Measure::share);
            if (i < row.remarks.size()) text += row.remarks[i];
            margin = std::max(margin, label_width(text) + 6);
            svg += in_series_look(i, bar);
            svg += fmt::format(R"(<text class="end value" x="-6" y="{}">{}</text>)", top + 12,
                               escaped(text));
        }
        html += fmt::format("<span>{}</span><svg height=\"{}\">{}</svg>\n", escaped(row.label), top,
                            svg);
    }
    return fmt::format(
        "<figure><div class=\"bars\" style=\"--values: {:.0f}px\">\n{}</div>{}</figure>\n", margin,
        html, legend_html(legend));
}

}  // namespace ringfall::report
