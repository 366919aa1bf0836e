#pragma once

#include "core/geometry.hpp"
#include "engine/state/ids.hpp"

namespace ringfall::cells {

// A cell, or with no radius a pellet or a virus.
struct Disc {
    Vec2 center;
    Length radius = 0;
    Id id = none;
};

// Both ends are included. The default is empty.
struct RadiusRange {
    Length low = 0;
    Length high = -1;
};

// How an index follows its discs: filled anew, or by insertions and removals.
enum class Upkeep { refilled, updated };

// For Index::holders_among(): whether any disc inside a holder counts, or only a smaller one.
enum class Held { anything, smaller };

// What an index is asked for. The centres of the circle and of all discs are on the map.
struct Search {
    Circle circle;
    bool by_edge = false;  // a disc counts if any part is in the circle, and not only its centre
    RadiusRange ignored;

    // How far outside the circle a disc's centre may be.
    Length margin_of(Length radius) const { return by_edge ? radius : 0; }

    bool finds(const Disc& disc) const {
        if (disc.radius >= ignored.low && disc.radius <= ignored.high) return false;
        return within(circle.center, disc.center, circle.radius + margin_of(disc.radius));
    }

    // The least radius of the circle with which it reaches the disc.
    Length gap_to(const Disc& disc) const {
        const Area squared = distance_squared(circle.center, disc.center);
        const Length rounded_up = squared == 0 ? 0 : narrow(square_root(squared - 1) + 1);
        return std::max(rounded_up - margin_of(disc.radius), 0);
    }
};

}  // namespace ringfall::cells
