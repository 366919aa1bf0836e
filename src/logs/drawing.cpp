#include "logs/drawing.hpp"

#include "io/text.hpp"

namespace ringfall::logs {
namespace {

// The sides of the maps that the viewer, which rounds to hundredths, shows well.
constexpr double smallest_side = 10;
constexpr double largest_side = 10'000;

// `axis` has the two last letters that can stand for it: with "x0", "transform.Pos_X" and
// "position.0" both count.
bool names_position(const std::string& name, std::string_view axis) {
    std::string stem = lower_case(name);
    if (stem.empty() || axis.find(stem.back()) == std::string_view::npos) return false;
    if (stem.size() == 1) return stem[0] == axis[0];
    stem.pop_back();
    if (stem.ends_with('.') || stem.ends_with('_') || stem.ends_with(' ')) stem.pop_back();
    return stem == "p" || stem == "loc" || stem.ends_with("pos") || stem.ends_with("position") ||
           stem.ends_with("location");
}

std::optional<ColumnId> axis_column(const TableSurvey& table, const Columns& columns,
                                    const std::string& named, std::string_view axis) {
    std::optional<ColumnId> best;
    for (ColumnId column = 0; column < table.columns.size(); ++column) {
        const std::string& name = columns.name(column);
        if (!table.columns[column].has_finite_numbers()) continue;
        if (named.empty() ? !names_position(name, axis) : name != named) continue;
        // "pos.x" rather than "target_pos.x".
        if (!best || name.size() < columns.name(*best).size()) best = column;
    }
    return best;
}

Length as_length(double units) {
    return narrow(std::llround(units * one));
}

}  // namespace

std::optional<Vec2> Drawing::place(const Value& x, const Value& y) const {
    const auto finite = [](const Value& v) { return v.is_number() && std::isfinite(v.number()); };
    if (!finite(x) || !finite(y)) return std::nullopt;
    return Vec2{as_length((x.number() - origin[0]) * scale),
                as_length((y.number() - origin[1]) * scale)};
}

Drawing plan_drawing(const LogSurvey& survey, const Columns& columns,
                     const std::array<std::string, 2>& named) {
    Drawing drawing;
    std::array<double, 2> low{HUGE_VAL, HUGE_VAL};
    std::array<double, 2> high{-HUGE_VAL, -HUGE_VAL};
    for (const TableSurvey& table : survey.tables) {
        const auto x = axis_column(table, columns, named[0], "x0");
        const auto y = axis_column(table, columns, named[1], "y1");
        std::optional<Drawing::Axes>& axes = drawing.axes.emplace_back();
        if (!x || !y) continue;
        axes = {*x, *y};
        for (const std::size_t axis : {0, 1}) {
            low[axis] = std::min(low[axis], table.columns[(*axes)[axis]].low);
            high[axis] = std::max(high[axis], table.columns[(*axes)[axis]].high);
        }
    }
    const double extent = std::max(high[0] - low[0], high[1] - low[1]);
    if (!std::isfinite(extent)) {
        if (!named[0].empty() || !named[1].empty()) {
            fail("{}: found no table with numbers in both the columns {} and {}",
                 survey.summary.name, named[0].empty() ? "x" : named[0],
                 named[1].empty() ? "y" : named[1]);
        }
        drawing.axes.assign(survey.tables.size(), std::nullopt);
        return drawing;
    }
    // Positions stay as they are where they can, so that the viewer shows the log's own numbers.
    const double farthest = std::max(high[0], high[1]);
    const bool fit = std::min(low[0], low[1]) >= 0 && farthest <= largest_side &&
                     farthest <= std::max(10 * extent, smallest_side);
    double side = farthest;
    if (!fit) {
        drawing.origin = {low[0] - extent / 20, low[1] - extent / 20};
        side = extent * 1.05;
    }
    if (side > 1e-300 && (side < smallest_side || side > largest_side))
        drawing.scale = std::pow(10.0, 2 - std::floor(std::log10(side)));
    const double least = std::max(side * drawing.scale / 4, smallest_side);
    const auto length = [&](std::size_t axis) {
        return as_length(
            std::ceil(std::max((high[axis] - drawing.origin[axis]) * drawing.scale * 1.05, least)));
    };
    drawing.size = {length(0), length(1)};
    return drawing;
}

}  // namespace ringfall::logs
