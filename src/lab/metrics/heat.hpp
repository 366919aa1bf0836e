#pragma once

#include <algorithm>
#include <utility>

#include "lab/metrics/record.hpp"

namespace ringfall::lab {

// A rectangle of the world, in metres.
struct Extent {
    Position corner;
    Position size{1, 1};
};

// How often something happened in each square of an extent.
class Heat {
public:
    static constexpr int long_side = 128;

    explicit Heat(Extent extent = {})
        : extent_(extent),
          cell_size_(std::max(extent.size.x, extent.size.y) / long_side),
          columns_(cells_for(extent.size.x)),
          rows_(cells_for(extent.size.y)),
          counts_(static_cast<std::size_t>(columns_) * rows_) {}

    // A place outside counts to the nearest square.
    void add(Position place) {
        const int column = index_of(place.x - extent_.corner.x, columns_);
        const int row = index_of(place.y - extent_.corner.y, rows_);
        ++counts_[row * columns_ + column];
        ++total_;
    }

    // Call it after each match, to count those that added anything.
    void end_match() {
        if (std::exchange(total_before_, total_) != total_) ++matches_;
    }

    const Extent& extent() const { return extent_; }
    double cell_size() const { return cell_size_; }
    int columns() const { return columns_; }
    int rows() const { return rows_; }
    std::int64_t at(int column, int row) const { return counts_[row * columns_ + column]; }
    std::int64_t total() const { return total_; }
    std::int64_t matches() const { return matches_; }

    // The counts by row and column, in blocks of so many squares.
    std::vector<std::vector<std::int64_t>> merged(int across, int down) const {
        std::vector counts((rows_ + down - 1) / down,
                           std::vector<std::int64_t>((columns_ + across - 1) / across));
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column)
                counts[row / down][column / across] += at(column, row);
        }
        return counts;
    }

private:
    int cells_for(double length) const {
        return std::clamp(static_cast<int>(std::ceil(length / cell_size_)), 1, long_side);
    }
    int index_of(double offset, int cells) const {
        return static_cast<int>(std::clamp(offset / cell_size_, 0.0, cells - 1.0));
    }

    Extent extent_;
    double cell_size_;
    int columns_;
    int rows_;
    std::vector<std::int64_t> counts_;
    std::int64_t total_ = 0;
    std::int64_t total_before_ = 0;  // this match
    std::int64_t matches_ = 0;
};

}  // namespace ringfall::lab
