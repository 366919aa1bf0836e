#include "net/histogram.hpp"

#include <algorithm>

namespace ringfall::net {

void Histogram::add(std::int64_t value) {
    value = std::max<std::int64_t>(value, 0);
    const auto bin = static_cast<std::size_t>(std::min(value, largest));
    if (bin >= counts_.size()) counts_.resize(bin + 1);
    ++counts_[bin];
    ++count_;
    sum_ += value;
    max_ = std::max(max_, value);
}

void Histogram::merge(const Histogram& other) {
    counts_.resize(std::max(counts_.size(), other.counts_.size()));
    for (std::size_t bin = 0; bin < other.counts_.size(); ++bin) counts_[bin] += other.counts_[bin];
    count_ += other.count_;
    sum_ += other.sum_;
    max_ = std::max(max_, other.max_);
}

std::int64_t Histogram::percentile(int percent) const {
    std::int64_t seen = 0;
    for (std::int64_t value = 0; value < std::min(max_, largest); ++value) {
        seen += counts_[value];
        if (seen > 0 && seen * 100 >= count_ * percent) return value;
    }
    return max_;
}

}  // namespace ringfall::net
