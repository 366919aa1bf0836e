#pragma once

#include <span>
#include <string>
#include <vector>

namespace ringfall::lab {

inline constexpr std::size_t max_sweep_points = 10'000;

// A scenario key and the values that it takes, as --set would be given them.
struct Axis {
    std::string path;
    std::vector<std::string> values;
};

// "PATH=30,60,90" or "PATH=30..90:30". The path of factors, "PATH*=1,2", keeps its star.
Axis parse_axis(const std::string& text);

// The number of points. Fails on a key that is varied twice, and on too large a grid.
std::size_t grid_size(std::span<const Axis> axes);

}  // namespace ringfall::lab
