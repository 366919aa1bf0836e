#include "modes/royale/bots/planner/threats.hpp"

#include <algorithm>

#include "core/geometry.hpp"

namespace ringfall::royale {
namespace {

Length distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
    const Area projection = dot(point - from, to - from);
    if (projection <= 0) return distance(point, from);
    if (projection >= distance_squared(from, to)) return distance(point, to);
    return narrow(std::abs(cross(point - from, to - from)) / distance(from, to));
}

}  // namespace

void ThreatField::add(Vec2 place, Ratio strength, Tick now) {
    auto slot = std::ranges::find_if(threats_, [&](const Threat& t) {
        return t.strength > 0 && within(t.place, place, radius_ / 3);
    });
    if (slot == threats_.end()) slot = std::ranges::min_element(threats_, {}, &Threat::tick);
    *slot = {place, strength, now};
}

Ratio ThreatField::along(Vec2 from, Vec2 to, Tick now) const {
    const Vec2 reach{radius_, radius_};
    const Box near{Vec2{std::min(from.x, to.x), std::min(from.y, to.y)} - reach,
                   Vec2{std::max(from.x, to.x), std::max(from.y, to.y)} + reach};
    Ratio sum = 0;
    for (const Threat& threat : threats_) {
        const Tick left = memory_ - (now - threat.tick);
        if (threat.strength == 0 || left <= 0 || near.nearest(threat.place) != threat.place)
            continue;
        const Length gap = distance_to_segment(threat.place, from, to);
        if (gap < radius_)
            sum += scale(scale(threat.strength, left, memory_), radius_ - gap, radius_);
    }
    return sum;
}

}  // namespace ringfall::royale
