#include "view/report/charts/axis.hpp"

#include <array>

#include <fmt/format.h>

#include "core/sort.hpp"
#include "view/report/markup.hpp"

namespace ringfall::report {
namespace {

// The least width in pixels of each size of plot, with the class that hides a label there. The
// style sheet has the same numbers.
constexpr std::array<std::pair<double, std::string_view>, 4> plot_sizes{
    {{190, "not-tiny"}, {260, "not-small"}, {420, "not-medium"}, {800, "not-large"}}};

constexpr double label_gap = 5;
constexpr double side_margin = 26;  // by which a label may pass the plot's ends

std::string tick_text(double value, double step, lab::Measure measure) {
    if (measure == lab::Measure::share) return fmt::format("{:.4g}%", value * 100);
    if (measure == lab::Measure::seconds && step >= 1) {
        return (value < 0 ? "-" : "") + clock_text(std::abs(value));
    }
    return fmt::format("{:.6g}{}", value, measure == lab::Measure::metres ? " m" : "");
}

}  // namespace

void Scale::include(lab::Figure value) {
    low = std::min(low, value.value_or(low));
    high = std::max(high, value.value_or(high));
}

void Scale::widen_if_flat() {
    if (low > high) low = high = 0;
    if (high - low < 1e-9) high += std::max(1.0, std::abs(high) / 10);
}

double Scale::operator()(double value) const {
    return std::round(std::lerp(from, to, (value - low) / (high - low)) * 100) / 100;
}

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

std::vector<Mark> round_ticks(const Scale& scale, double step, lab::Measure measure) {
    std::vector<Mark> ticks;
    for (auto i = std::llround(std::ceil(scale.low / step - 1e-9));; ++i) {
        const double value = static_cast<double>(i) * step;
        if (value > scale.high + step * 1e-9) return ticks;
        ticks.push_back({value, tick_text(value, step, measure)});
    }
}

double label_width(std::string_view label) {
    return 7.7 * digits_wide(label);
}

std::string labels_svg(std::vector<Mark> labels, const Scale& x, double y, Spacing spacing) {
    sort_by(labels, [](const Mark& label) { return label.x; });
    std::array<double, plot_sizes.size()> taken{};  // up to where, at each size
    taken.fill(-HUGE_VAL);
    double least_width = 0;
    for (const Mark& label : labels) {
        if (spacing == Spacing::even) least_width = std::max(least_width, label_width(label.label));
    }
    std::string svg;
    for (const Mark& label : labels) {
        const double share = x(label.x) / 100;
        const double width = std::max(least_width, label_width(label.label));
        const double room = std::min(share, 1 - share) * plot_sizes[0].first + side_margin;
        const double before = width / 2 <= room ? 0.5 : std::round(share);  // of its width
        std::string classes;
        for (std::size_t size = 0; size < plot_sizes.size(); ++size) {
            const double left = share * plot_sizes[size].first - before * width;
            if (left >= taken[size]) {
                taken[size] = left + width + label_gap;
            } else {
                classes += fmt::format(" {}", plot_sizes[size].second);
            }
        }
        const char* anchor = std::array{"start", "middle", "end"}[std::lround(2 * before)];
        svg += fmt::format(R"(<text class="{}{}" x="{}%" y="{}">{}</text>)", anchor, classes,
                           x(label.x), y, escaped(label.label));
    }
    return svg;
}

std::string number_long_labels(std::vector<Mark>& ticks) {
    const double room = plot_sizes[1].first / static_cast<double>(ticks.size()) - label_gap;
    const auto is_quantity = [](const Mark& tick) {
        return lab::parse_figure(tick.label.substr(0, tick.label.find_first_of(" %:"))).has_value();
    };
    const auto fits = [&](const Mark& tick) { return label_width(tick.label) <= room; };
    if (std::ranges::all_of(ticks, is_quantity) || std::ranges::all_of(ticks, fits)) return {};
    std::string key;
    for (std::size_t i = 0; i < ticks.size(); ++i) {
        key += fmt::format("{}{} is {}", i == 0 ? "" : "; ", i + 1, ticks[i].label);
        ticks[i].label = std::to_string(i + 1);
    }
    return key + ".";
}

}  // namespace ringfall::report
