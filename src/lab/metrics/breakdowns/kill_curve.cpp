#include "lab/metrics/breakdowns/kill_curve.hpp"

#include <algorithm>

namespace ringfall::lab {

std::vector<Part> kills_by_step(const MatchRecord& match, int step) {
    if (match.duration <= 0 || match.duration > max_match_seconds) return {};
    const double steps = std::ceil(match.duration / step);
    std::vector<Part> parts(static_cast<std::size_t>(steps));
    for (std::size_t i = 0; i < parts.size(); ++i)
        parts[i].count =
            std::min<double>(step, match.duration - static_cast<double>(i * step)) / 60;
    for (const Death& death : match.deaths) {
        const double number = std::clamp(std::ceil(death.time / step), 1.0, steps);
        if (death.is_kill) parts[static_cast<std::size_t>(number) - 1].total += 1;
    }
    return parts;
}

void KillCurve::add(const MatchRecord& match) {
    const std::vector<Part> parts = kills_by_step(match, step_);
    if (parts.size() > points_.size()) points_.resize(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i) {
        points_[i].kills_per_minute.add(parts[i]);
        const bool whole = match.duration >= static_cast<double>((i + 1) * step_);
        if (whole) points_[i].quiet.add({parts[i].total == 0 ? 1.0 : 0.0, 1});
    }
}

}  // namespace ringfall::lab
