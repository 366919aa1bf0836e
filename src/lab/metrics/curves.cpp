#include "lab/metrics/curves.hpp"

#include <algorithm>
#include <cmath>

namespace ringfall::lab {

double share_at(std::span<const double> curve, std::size_t step) {
    return curve[std::min(step, curve.size() - 1)];
}

std::vector<double> stretched(std::span<const double> curve, double factor) {
    const double last_step = std::ceil(static_cast<double>(curve.size() - 1) * factor);
    std::vector<double> result(static_cast<std::size_t>(last_step) + 1);
    for (std::size_t step = 0; step < result.size(); ++step) {
        const double source = static_cast<double>(step) / factor;
        const auto before = static_cast<std::size_t>(source);
        result[step] = std::lerp(share_at(curve, before), share_at(curve, before + 1),
                                 source - std::floor(source));
    }
    return result;
}

CurveGap widest_gap(std::span<const double> a, std::span<const double> b) {
    CurveGap widest;
    for (std::size_t step = 0; step < std::max(a.size(), b.size()); ++step) {
        const double gap = std::abs(share_at(a, step) - share_at(b, step));
        if (gap > widest.share) widest = {gap, step};
    }
    return widest;
}

}  // namespace ringfall::lab
