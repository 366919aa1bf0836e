#include "core/strips.hpp"

#include <numeric>

namespace ringfall {

Strips::Strips(Length field_height, Length strip_height)
    : field_height_(field_height), per_strip_(strip_height), starts_(strip_of(field_height) + 2) {}

void Strips::fill(std::span<const std::int32_t> ids, const Length* xs, const Length* ys) {
    // A search may start at any row, and reads whole lanes from there.
    for (auto* column : {&ids_, &xs_, &ys_}) column->resize(ids.size() + padded(1));
    std::ranges::fill(starts_, 0);
    for (std::size_t i = 0; i < ids.size(); ++i) ++starts_[strip_of(ys[i])];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const int row = --starts_[strip_of(ys[i])];
        ids_[row] = ids[i];
        xs_[row] = xs[i];
        ys_[row] = ys[i];
    }
}

}  // namespace ringfall
