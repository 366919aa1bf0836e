#pragma once

#include <algorithm>
#include <array>

#include "core/vec.hpp"

namespace ringfall::royale {

// Where enemies were lately seen or heard. Each threat fades linearly with time and with distance.
class ThreatField {
public:
    ThreatField() = default;
    ThreatField(Tick memory, Length radius) : memory_(std::max(memory, 1)), radius_(radius) {}

    // It refreshes a threat at about the same place, or else replaces the oldest.
    void add(Vec2 place, Ratio strength, Tick now);

    Ratio at(Vec2 point, Tick now) const { return along(point, point, now); }

    // Each threat counts as it is where the segment comes nearest to it.
    Ratio along(Vec2 from, Vec2 to, Tick now) const;

private:
    struct Threat {
        Vec2 place;
        Ratio strength = 0;
        Tick tick = -1;
    };

    std::array<Threat, 6> threats_;
    Tick memory_ = 1;
    Length radius_ = one;
};

}  // namespace ringfall::royale
