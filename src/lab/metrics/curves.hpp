#pragma once

#include <span>
#include <vector>

// Alive curves: the shares of the starters at equal steps of time. A curve is never empty, and
// keeps its last value after its end, as the winners stay alive.

namespace ringfall::lab {

double share_at(std::span<const double> curve, std::size_t step);

// The same course in `factor` times the time, interpolated linearly.
std::vector<double> stretched(std::span<const double> curve, double factor);

struct CurveGap {
    double share = 0;
    std::size_t minute = 0;  // the first step at which it is so wide; realism steps by minutes
};
CurveGap widest_gap(std::span<const double> a, std::span<const double> b);

inline double largest_gap(std::span<const double> a, std::span<const double> b) {
    return widest_gap(a, b).share;
}

}  // namespace ringfall::lab
