#include "modes/royale/bots/tactics/sidestep.hpp"

#include <algorithm>

namespace ringfall::royale {

std::int64_t peril(std::span<const Hazard> hazards, Vec2 position, Vec2 velocity) {
    std::int64_t sum = 0;
    for (const Hazard& hazard : hazards) {
        const Vec2 offset = position - hazard.area.center;
        const Vec2 drift = velocity - hazard.velocity;
        const std::int64_t nearest = -dot(offset, drift) / (dot(drift, drift) / one + 1);
        const std::int64_t time = std::clamp<std::int64_t>(nearest, hazard.from, hazard.until);
        sum += std::max(0, hazard.area.radius - length(offset + scale(drift, time, one)));
    }
    return sum;
}

}  // namespace ringfall::royale
