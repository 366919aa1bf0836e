#include "core/strips.hpp"

#include <numeric>

namespace ringfall {

Strips::Strips(Vec2 field)
    : field_(field), bins_(bin_of(field.x) + 1), starts_((strip_of(field.y) + 1) * bins_ + 1) {}

void Strips::fill(std::span<const std::int32_t> ids, const Length* xs, const Length* ys) {
    // A search may start at any row, and reads whole lanes from there.
    for (auto* column : {&ids_, &xs_, &ys_}) column->resize(ids.size() + padded(1));
    const auto place_of = [&](std::size_t i) { return strip_of(ys[i]) * bins_ + bin_of(xs[i]); };
    std::ranges::fill(starts_, 0);
    for (std::size_t i = 0; i < ids.size(); ++i) ++starts_[place_of(i)];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const int row = --starts_[place_of(i)];
        ids_[row] = ids[i];
        xs_[row] = xs[i];
        ys_[row] = ys[i];
    }
}

}  // namespace ringfall
