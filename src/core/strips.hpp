#pragma once

#include "core/lanes.hpp"
#include "core/vec.hpp"

namespace ringfall {

// Points sorted into strips from north to south, and into bins from west to east in each, so that
// a box's candidates lie side by side. That beats following the lists of a grid's cells. Strips and
// bins repeat, so small ones can cover any map.
class Strips {
public:
    // A strip's height and a bin's width are 2^side_bits.
    explicit Strips(int side_bits) : side_bits_(side_bits) {}

    Length side() const { return 1 << side_bits_; }

    void fill(int count, const Length* xs, const Length* ys);

    // How many points a search of the box reads.
    int candidates(Vec2 low, Vec2 high) const;

    // Calls found(row) for the points in the box, edges included, until it returns true.
    template <class Found>
    bool any_in_box(Vec2 low, Vec2 high, Found&& found) const {
        return any_stretch(low, high, [&](int start, int end) {
            for (int first = start; first < end; first += 8) {
                const auto in_box = [&](int at) {
                    return in_range(lanes_of(xs_, at), low.x, high.x) &
                           in_range(lanes_of(ys_, at), low.y, high.y);
                };
                std::uint64_t inside = bits_of(in_box(first), in_box(first + 4));
                for (inside &= (1U << std::min(end - first, 8)) - 1; inside != 0;
                     inside &= inside - 1) {
                    if (found(rows_[first + std::countr_zero(inside)])) return true;
                }
            }
            return false;
        });
    }

private:
    static constexpr int period = 128;  // in strips, and in bins

    int bin_of(Length value) const { return (value >> side_bits_) & (period - 1); }
    int bins_from_to(Length low, Length high) const {
        return std::min((high >> side_bits_) - (low >> side_bits_) + 1, period);
    }

    // Calls found(start, end) for each stretch of the sorted points that the box meets.
    template <class Found>
    bool any_stretch(Vec2 low, Vec2 high, Found&& found) const {
        const int first = bin_of(low.x);
        const int end = first + std::max(bins_from_to(low.x, high.x), 0);
        for (int down = 0, strips = bins_from_to(low.y, high.y); down < strips; ++down) {
            // NOLINTNEXTLINE(bugprone-implicit-widening-*): below period squared
            const int* const starts = &starts_[(bin_of(low.y) + down) % period * period];
            if (found(starts[first], starts[std::min(end, period)]) ||
                (end > period && found(starts[0], starts[end - period])))
                return true;
        }
        return false;
    }

    int side_bits_;
    std::vector<int> starts_;  // by bin, and one past the last
    std::vector<std::int32_t> rows_;
    std::vector<Length> xs_;
    std::vector<Length> ys_;
};

}  // namespace ringfall
