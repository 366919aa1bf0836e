#pragma once

#include <span>

#include "core/lanes.hpp"
#include "core/vec.hpp"

namespace ringfall {

// Points sorted into strips from north to south, so that a box's candidates lie side by side. For
// searches some hundred metres wide, that beats following the lists of a grid's cells.
class Strips {
public:
    Strips(Length field_height, Length strip_height);

    void fill(std::span<const std::int32_t> ids, const Length* xs, const Length* ys);

    // Calls visit(id) for each point in the box, edges included.
    template <class Visit>
    void for_each_in_box(Vec2 low, Vec2 high, Visit&& visit) const {
        const int start = starts_[strip_of(low.y)];
        for_each_where(
            starts_[strip_of(high.y) + 1] - start,
            [&](int first) {
                return in_box(lanes_of(xs_, start + first), lanes_of(ys_, start + first), low,
                              high);
            },
            [&](int row) { visit(ids_[start + row]); });
    }

    static Lanes in_box(Lanes xs, Lanes ys, Vec2 low, Vec2 high) {
        return ~((xs < low.x) | (xs > high.x) | (ys < low.y) | (ys > high.y));
    }

private:
    int strip_of(Length y) const { return per_strip_(std::clamp(y, 0, field_height_)); }

    Length field_height_;
    Divider per_strip_;
    std::vector<int> starts_;  // by strip, and one past the last
    std::vector<std::int32_t> ids_;
    std::vector<Length> xs_;
    std::vector<Length> ys_;
};

}  // namespace ringfall
