#pragma once

#include "io/json.hpp"
#include "lab/metrics/summary.hpp"

namespace ringfall::lab {

inline constexpr std::string_view curve_figure = "alive_curve";
inline constexpr std::string_view teams_curve_figure = "teams_alive_curve";

// Shares of starters alive every `step` seconds from 0. The source is a results store, a report
// in JSON, or a JSON list, which "FILE#solo.alive" finds within a larger document.
std::vector<double> load_curve(const std::string& source, int step,
                               std::string_view figure = curve_figure);

// What tuning aims at: a figure of the report, or a whole curve of players or teams alive.
struct Target {
    std::string variant;  // empty for the scenario itself
    std::string path;
    std::vector<double> goal;  // one value, or a curve
    double tolerance = 0;

    bool is_curve() const { return path == curve_figure || path == teams_curve_figure; }
};

// "[VARIANT:]FIGURE=VALUE[+-TOLERANCE]" or "[VARIANT:]FIGURE in LOW..HIGH". A VALUE is a number or
// a file to take it from.
Target parse_target(const std::string& text, const SummaryOptions& options);

struct TargetResult {
    Figure found;  // for a curve, its largest gap
    bool met = false;
    std::vector<double> residuals;  // in tolerances
};

TargetResult assess(const Target& target, const Summary& summary);

}  // namespace ringfall::lab
