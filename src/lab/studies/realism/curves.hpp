#pragma once

#include <span>
#include <vector>

// Alive curves: shares of the lobby at whole minutes. A curve is never empty, and keeps its last
// value after its end, as the winners stay alive.

namespace ringfall::lab {

double at_minute(std::span<const double> curve, std::size_t minute);

// The same course in `factor` times the time, interpolated linearly.
std::vector<double> stretched(std::span<const double> curve, double factor);

struct CurveGap {
    double share = 0;
    std::size_t minute = 0;  // the first at which it is so wide
};
CurveGap widest_gap(std::span<const double> a, std::span<const double> b);

}  // namespace ringfall::lab
