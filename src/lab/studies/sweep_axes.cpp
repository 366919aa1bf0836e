#include "lab/studies/sweep_axes.hpp"

#include <algorithm>

#include "core/decimal.hpp"
#include "core/error.hpp"
#include "io/text.hpp"

namespace ringfall::lab {
namespace {

// Empty if the text is no range. Ten-thousandths add up exactly, as 0.1 does not in binary.
std::vector<std::string> stepped_values(std::string_view text) {
    const std::size_t dots = text.find("..");
    const std::size_t colon = text.find(':', dots);
    if (dots == std::string_view::npos) return {};
    const auto first = parse_decimal(trimmed(text.substr(0, dots)));
    if (!first) return {};
    const auto last = parse_decimal(trimmed(text.substr(dots + 2, colon - dots - 2)));
    const auto step = parse_decimal(colon == std::string_view::npos ? "" : text.substr(colon + 1));
    if (!last || !step || *step <= 0 || *last < *first ||
        (*last - *first) / *step >= std::int64_t{max_sweep_points}) {
        fail(
            "--vary: found \"{}\"; allowed: a rising FIRST..LAST:STEP of at most {} values, such "
            "as 30..90:15",
            text, max_sweep_points);
    }
    std::vector<std::string> values;
    for (std::int64_t value = *first; value <= *last; value += *step)
        values.push_back(to_decimal(value));
    return values;
}

// Splits at the commas that are outside brackets and quotes.
std::vector<std::string> listed_values(std::string_view text) {
    std::vector<std::string> values(1);
    int depth = 0;
    bool quoted = false;
    for (const char letter : text) {
        if (letter == '"') quoted = !quoted;
        if (!quoted && (letter == '[' || letter == '{')) ++depth;
        if (!quoted && (letter == ']' || letter == '}')) --depth;
        if (letter == ',' && depth == 0 && !quoted) {
            values.emplace_back();
        } else {
            values.back() += letter;
        }
    }
    for (std::string& value : values) value = std::string(trimmed(value));
    return values;
}

}  // namespace

Axis parse_axis(const std::string& text) {
    const std::size_t equals = text.find('=');
    Axis axis{text.substr(0, equals)};
    const std::string rest = equals == std::string::npos ? "" : text.substr(equals + 1);
    axis.values = stepped_values(rest);
    if (axis.values.empty()) axis.values = listed_values(rest);
    if (std::ranges::count(axis.values, "") > 0) {
        fail("--vary: found \"{}\"; allowed: PATH=A,B,C or PATH=FIRST..LAST:STEP", text);
    }
    return axis;
}

std::size_t grid_size(std::span<const Axis> axes) {
    std::size_t size = 1;
    for (const Axis& axis : axes) {
        if (std::ranges::count(axes, axis.path, &Axis::path) > 1) {
            fail("--vary: {} is given twice", axis.path);
        }
        size *= axis.values.size();
        if (size > max_sweep_points) fail("--vary: the grid has over {} points", max_sweep_points);
    }
    return size;
}

}  // namespace ringfall::lab
