#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ringfall::net {

// Counts whole numbers from 0. Quantiles are exact up to `largest`, and the sum and max always.
class Histogram {
public:
    static constexpr std::int64_t largest = 1 << 18;

    void add(std::int64_t value);
    void merge(const Histogram& other);

    std::int64_t count() const { return count_; }
    std::int64_t sum() const { return sum_; }
    std::int64_t max() const { return max_; }
    std::span<const std::int64_t> counts() const { return counts_; }  // by value

    // The least value that this many percent do not exceed; 0 if there is none.
    std::int64_t percentile(int percent) const;

private:
    std::vector<std::int64_t> counts_;
    std::int64_t count_ = 0;
    std::int64_t sum_ = 0;
    std::int64_t max_ = 0;
};

}  // namespace ringfall::net
