#pragma once

#include "core/vec.hpp"
#include "logs/survey.hpp"

namespace ringfall::logs {

// How a log's positions come to lie on a map, which starts at [0, 0] and has a limit to its size.
struct Drawing {
    using Axes = std::array<ColumnId, 2>;

    std::vector<std::optional<Axes>> axes;  // by table
    std::array<double, 2> origin{};         // the log's point at the map's corner
    double scale = 1;
    Vec2 size{metres(100), metres(100)};

    // Nothing unless both are finite numbers.
    std::optional<Vec2> place(const Value& x, const Value& y) const;
};

// Uses the columns named, or else finds those such as "x", "pos_x" or "position.0".
Drawing plan_drawing(const LogSurvey& survey, const Columns& columns,
                     const std::array<std::string, 2>& named);

}  // namespace ringfall::logs
