#include "view/report/charts/legend.hpp"

#include <array>

#include <fmt/format.h>

#include "io/text.hpp"
#include "view/report/markup.hpp"

namespace ringfall::report {
namespace {

// The first six stay apart for colour-blind readers. All show on a light and on a dark page.
constexpr std::array series_colors{"#2a7ad4", "#e27a12", "#17a077", "#c8619f",
                                   "#8467d7", "#8a8f98", "#d6372f", "#14b1cf",
                                   "#a89a0c", "#a3663a", "#62b52f", "#d433e0"};

struct Pattern {
    std::string_view dashes;
    std::string_view dot;
};
constexpr std::size_t series_a_pattern = 6;
constexpr std::array<Pattern, 4> series_patterns{{
    {"none", R"(<circle r="3.5"/>)"},
    {"7 3", R"(<path d="M-3.5-3.5h7v7h-7z"/>)"},
    {"2 3", R"(<path d="M0-5l4.5 8h-9z"/>)"},
    {"8 3 2 3", R"(<path d="M0-5l5 5-5 5-5-5z"/>)"},
}};

const Pattern& pattern_of(std::size_t index) {
    return series_patterns[index / series_a_pattern % series_patterns.size()];
}

std::string series_color(std::size_t index) {
    constexpr double golden_angle = 137.508;  // each hue falls into the widest gap so far
    if (index < series_colors.size()) return series_colors[index];
    return fmt::format("hsl({:.1f} 60% {}%)",
                       std::fmod(static_cast<double>(index) * golden_angle, 360),
                       38 + index % 3 * 11);
}

// SVG, since browsers leave backgrounds out of print.
std::string swatch_svg(std::size_t index, Series::Style style) {
    std::string svg = style == Series::Style::bars
                          ? R"(<rect class="bar" x="6" width="12" height="12"/>)"
                          : R"(<path class="line" d="M0 6h24"/>)";
    if (style == Series::Style::dots) svg += dot_svg(index, "12", 6);
    return R"(<svg width="24" height="12" aria-hidden="true">)" + in_series_look(index, svg) +
           "</svg>";
}

}  // namespace

std::string in_series_look(std::size_t index, std::string_view svg) {
    return fmt::format(R"(<g class="series" color="{}" stroke-dasharray="{}">{}</g>)",
                       series_color(index), pattern_of(index).dashes, svg);
}

std::string dot_svg(std::size_t index, std::string_view x, double y) {
    return fmt::format(R"(<svg class="dot" x="{}" y="{:.1f}">{}</svg>)", x, y,
                       pattern_of(index).dot);
}

std::string legend_html(std::span<const Series> series) {
    const auto has_value = [](const ChartPoint& point) { return point.y.value.has_value(); };
    std::string entries;
    std::vector<std::string> absent;
    for (std::size_t i = 0; i < series.size(); ++i) {
        if (series[i].name.empty()) continue;
        if (std::ranges::none_of(series[i].points, has_value)) {
            absent.push_back(series[i].name);
            continue;
        }
        entries += fmt::format("<li>{}<span>{}</span></li>", swatch_svg(i, series[i].style),
                               escaped(series[i].name));
    }
    return (entries.empty() ? "" : "<ul class=\"legend\">" + entries + "</ul>\n") +
           (absent.empty() ? "" : paragraph("No data, so not drawn: " + joined(absent) + "."));
}

}  // namespace ringfall::report
