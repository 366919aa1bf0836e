#pragma once

#include <vector>

#include "nav/steps.hpp"

namespace ringfall {

struct Path {
    std::int64_t cost = 0;    // in ten-thousandths of a cell of plain ground
    std::vector<Cell> cells;  // from start to goal, a step apart

    friend bool operator==(const Path&, const Path&) = default;
};

// Step lengths for exact sums. Their ratio is the root of 2 within 2e-11, and a path through every
// cell of the largest map at the highest cost still fits 63 bits.
inline constexpr std::int64_t exact_straight = 1 << 30;
inline constexpr std::int64_t exact_diagonal = 1'518'500'250;

// From a sum of those lengths times costs to ten-thousandths of a cell.
constexpr std::int64_t reported_cost(std::int64_t exact) {
    return static_cast<std::int64_t>((Wide{exact} * (one / plain_cost) + exact_straight / 2) /
                                     exact_straight);
}

}  // namespace ringfall
