#pragma once

#include <vector>

#include "core/fixed.hpp"

namespace ringfall::viewer {

// A value over time as straight lines between a few of its samples. No sample is farther from
// them than the slack, so a walk of a thousand ticks is two knots.
class Track {
public:
    struct Knot {
        Tick tick = 0;
        std::int32_t value = 0;
    };

    Track(Tick tick, std::int32_t value, int slack) : knots_{{tick, value}}, slack_(slack) {}

    // The value was unchanged until `since`, and is this one at the later `tick`.
    void note(Tick since, Tick tick, std::int32_t value);

    // It holds its first value before, and its last value after.
    double at(Tick tick) const;

    const std::vector<Knot>& knots() const { return knots_; }

private:
    void extend(Knot knot);

    std::vector<Knot> knots_;
    int slack_;
    // The slopes from the last knot but one that pass near every sample since.
    double lowest_ = 0;
    double highest_ = 0;
};

}  // namespace ringfall::viewer
