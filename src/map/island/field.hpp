#pragma once

#include <algorithm>
#include <vector>

#include "core/random.hpp"
#include "map/layers.hpp"

namespace ringfall::island {

inline constexpr Length node_spacing = metres(16);

// A smooth quantity known at nodes much coarser than the cells, which keeps the generator quick.
struct Field {
    int columns = 0;
    int rows = 0;
    std::vector<std::int32_t> values;

    // All zero, with nodes on and beyond every edge of a map of this size.
    explicit Field(Vec2 size);

    std::int32_t& at(int column, int row) { return values[row * columns + column]; }
    std::int32_t at(int column, int row) const { return values[row * columns + column]; }

    // The value at the nearest node.
    std::int32_t near(Vec2 point) const;

    // Calls visit(value, position) for each node in the disc.
    template <class Visit>
    void for_each_in(const Circle& disc, Visit&& visit) {
        const auto [x, y] = disc.center;
        const int last_column = std::min((x + disc.radius) / node_spacing, columns - 1);
        const int last_row = std::min((y + disc.radius) / node_spacing, rows - 1);
        for (int row = std::max(y - disc.radius, 0) / node_spacing; row <= last_row; ++row) {
            const int first_column = std::max(x - disc.radius, 0) / node_spacing;
            for (int column = first_column; column <= last_column; ++column) {
                const Vec2 position{column * node_spacing, row * node_spacing};
                if (contains(disc, position)) visit(at(column, row), position);
            }
        }
    }
};

// Adds smooth bumps about `width` across. Their standard deviation is 0.28 of `amplitude`.
void add_noise(Field& field, Length width, std::int32_t amplitude, Random& random);

// Replaces each inner value by a weighted mean of the 3 x 3 nodes around it.
void blur(Field& field);

// The value that this share of the nodes lies below.
std::int32_t quantile(const Field& field, Ratio share);

// Interpolates a field at the centres of a map's cells, one row at a time.
class RowSampler {
public:
    RowSampler(const Field& field, const MapLayers& layers);

    // Valid until the next call.
    std::span<const std::int32_t> row(int cell_row);

private:
    void stretch(int node_row, std::vector<std::int32_t>& line) const;

    const Field& field_;
    const MapLayers& layers_;
    int node_row_ = -2;
    std::vector<std::int32_t> above_;
    std::vector<std::int32_t> below_;
    std::vector<std::int32_t> between_;
};

}  // namespace ringfall::island
