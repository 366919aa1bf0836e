#include "core/strips.hpp"

#include <numeric>

namespace ringfall {

void Strips::fill(int count, const Length* xs, const Length* ys) {
    // A search may start anywhere, and reads whole lanes from there.
    for (auto* column : {&rows_, &xs_, &ys_}) column->resize(count + padded(1));
    const auto bin_at = [&](int row) { return bin_of(ys[row]) * period + bin_of(xs[row]); };
    starts_.assign(period * period + 1, 0);
    for (int row = 0; row < count; ++row) ++starts_[bin_at(row)];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (int row = 0; row < count; ++row) {
        const int at = --starts_[bin_at(row)];
        rows_[at] = row;
        xs_[at] = xs[row];
        ys_[at] = ys[row];
    }
}

int Strips::candidates(Vec2 low, Vec2 high) const {
    int count = 0;
    any_stretch(low, high, [&](int start, int end) {
        count += end - start;
        return false;
    });
    return count;
}

}  // namespace ringfall
