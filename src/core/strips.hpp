#pragma once

#include <span>

#include "core/lanes.hpp"
#include "core/vec.hpp"

namespace ringfall {

// Points sorted into strips from north to south, and roughly from west to east in each, so that a
// box's candidates lie side by side. For searches some hundred metres wide, that beats following
// the lists of a grid's cells.
class Strips {
public:
    explicit Strips(Vec2 field);

    void fill(std::span<const std::int32_t> ids, const Length* xs, const Length* ys);

    // Calls visit(id) for each point in the box, edges included.
    template <class Visit>
    void for_each_in_box(Vec2 low, Vec2 high, Visit&& visit) const {
        const int first_bin = bin_of(low.x);
        const int end_bin = bin_of(high.x) + 1;
        for (int strip = strip_of(low.y), last = strip_of(high.y); strip <= last; ++strip) {
            const int start = starts_[strip * bins_ + first_bin];
            const auto is_inside = [&](int first) {
                return in_box(lanes_of(xs_, start + first), lanes_of(ys_, start + first), low,
                              high);
            };
            for_each_where(starts_[strip * bins_ + end_bin] - start, is_inside,
                           [&](int row) { visit(ids_[start + row]); });
        }
    }

    static Lanes in_box(Lanes xs, Lanes ys, Vec2 low, Vec2 high) {
        return ~((xs < low.x) | (xs > high.x) | (ys < low.y) | (ys > high.y));
    }

private:
    static constexpr int side_bits = 22;  // a strip's height and a bin's width: 419 m

    int strip_of(Length y) const { return std::clamp(y, 0, field_.y) >> side_bits; }
    int bin_of(Length x) const { return std::clamp(x, 0, field_.x) >> side_bits; }

    Vec2 field_;
    int bins_;                 // in a strip
    std::vector<int> starts_;  // by bin, and one past the last
    std::vector<std::int32_t> ids_;
    std::vector<Length> xs_;
    std::vector<Length> ys_;
};

}  // namespace ringfall
