#include "lab/metrics/figure_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "io/parse_real.hpp"
#include "io/text.hpp"

namespace ringfall::lab {
namespace {

std::string few_digits(double value) {
    const double size = std::abs(value);
    if (size >= 100 || value == std::round(value)) return fmt::format("{:.0f}", value);
    return fmt::format("{:.{}f}", value, size >= 10 ? 1 : size >= 0.01 ? 2 : 3);
}

}  // namespace

std::string to_text(Figure value, Measure measure) {
    if (!value) return "unknown";
    switch (measure) {
        case Measure::seconds:
            if (*value < 59.5) return few_digits(*value) + " s";
            return clock_time(narrow(std::llround(*value)), 1);
        case Measure::metres: return few_digits(*value) + " m";
        case Measure::share: return fmt::format("{:.1f}%", *value * 100);
        case Measure::units:
        case Measure::count: break;
    }
    return few_digits(*value);
}

std::string change_text(Figure change, Measure measure) {
    if (!change) return "unknown";
    const std::string sign = *change > 0 ? "+" : "";
    switch (measure) {
        case Measure::seconds: return sign + few_digits(*change) + " s";
        case Measure::share: return sign + few_digits(*change * 100) + " pt";
        default: return sign + to_text(change, measure);
    }
}

std::string title_of(std::string_view name) {
    const std::string cause = cause_in(name);
    std::string title = cause.empty() ? std::string(name) : cause + " deaths";
    std::ranges::replace(title, '_', ' ');
    return title;
}

Figure parse_figure(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    const Figure value = parse_real(text);
    return value && std::isfinite(*value) ? value : Figure();
}

std::optional<Bounds> parse_bounds(std::string_view text) {
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos) return std::nullopt;
    const Figure low = parse_figure(text.substr(0, dots));
    const Figure high = parse_figure(text.substr(dots + 2));
    if (!low || !high || *low > *high) return std::nullopt;
    return Bounds{*low, *high};
}

}  // namespace ringfall::lab
