#include "view/viewer/track.hpp"

#include <algorithm>

namespace ringfall::viewer {

void Track::note(Tick since, Tick tick, std::int32_t value) {
    const Knot last = knots_.back();
    if (value == last.value || tick <= last.tick) return;
    if (since > last.tick) extend({since, last.value});
    extend({tick, value});
}

void Track::extend(Knot knot) {
    const auto slope = [&](Knot from, int offset) {
        return (static_cast<double>(knot.value) + offset - from.value) / (knot.tick - from.tick);
    };
    if (knots_.size() > 1) {
        const Knot from = knots_[knots_.size() - 2];
        if (slope(from, 0) >= lowest_ && slope(from, 0) <= highest_) {
            lowest_ = std::max(lowest_, slope(from, -slack_));
            highest_ = std::min(highest_, slope(from, slack_));
            knots_.back() = knot;
            return;
        }
    }
    lowest_ = slope(knots_.back(), -slack_);
    highest_ = slope(knots_.back(), slack_);
    knots_.push_back(knot);
}

double Track::at(Tick tick) const {
    const auto next = std::ranges::upper_bound(knots_, tick, {}, &Knot::tick);
    if (next == knots_.begin()) return next->value;
    const Knot from = next[-1];
    if (next == knots_.end()) return from.value;
    return from.value + (static_cast<double>(next->value) - from.value) * (tick - from.tick) /
                            (next->tick - from.tick);
}

}  // namespace ringfall::viewer
