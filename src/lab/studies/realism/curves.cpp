#include "lab/studies/realism/curves.hpp"

#include <algorithm>
#include <cmath>

namespace ringfall::lab {

double at_minute(std::span<const double> curve, std::size_t minute) {
    return curve[std::min(minute, curve.size() - 1)];
}

std::vector<double> stretched(std::span<const double> curve, double factor) {
    const double last_minute = std::ceil(static_cast<double>(curve.size() - 1) * factor);
    std::vector<double> result(static_cast<std::size_t>(last_minute) + 1);
    for (std::size_t minute = 0; minute < result.size(); ++minute) {
        const double source = static_cast<double>(minute) / factor;
        const auto before = static_cast<std::size_t>(source);
        result[minute] = std::lerp(at_minute(curve, before), at_minute(curve, before + 1),
                                   source - std::floor(source));
    }
    return result;
}

CurveGap widest_gap(std::span<const double> a, std::span<const double> b) {
    CurveGap widest;
    for (std::size_t minute = 0; minute < std::max(a.size(), b.size()); ++minute) {
        const double gap = std::abs(at_minute(a, minute) - at_minute(b, minute));
        if (gap > widest.share) widest = {gap, minute};
    }
    return widest;
}

}  // namespace ringfall::lab
