#include "map/skyline.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

namespace ringfall {
namespace {

// A block and its rim. Off the map, the nearest cell stands in.
constexpr int window_cells = Slab::cells + 2;
using WindowLine = std::array<int, window_cells>;

struct Window {
    WindowLine columns;
    WindowLine row_starts;
};

WindowLine window_line(int block, int cells_on_map, int stride) {
    WindowLine line;
    for (int i = 0; i < window_cells; ++i) {
        line[i] = std::clamp(block * Slab::cells + i - 1, 0, cells_on_map - 1) * stride;
    }
    return line;
}

void find_tallest(Slab& slab, const MapLayers& layers, const Window& window) {
    unsigned kinds = 0;
    for (const int start : window.row_starts) {
        for (const int column : window.columns) {
            kinds |= 1U << static_cast<int>(layers.terrain[start + column]);
        }
    }
    slab.uniform = std::has_single_bit(kinds);
    slab.tallest = static_cast<Terrain>(std::countr_zero(kinds));
    for (; kinds != 0; kinds &= kinds - 1) {
        const auto kind = static_cast<Terrain>(std::countr_zero(kinds));
        if (kind_of(kind).height > kind_of(slab.tallest).height) slab.tallest = kind;
    }
}

void find_box(Slab& slab, const MapLayers& layers, const Window& window) {
    unsigned columns = 0;
    unsigned rows = 0;
    for (int y = 0; y < window_cells; ++y) {
        for (int x = 0; x < window_cells; ++x) {
            const Terrain terrain = layers.terrain[window.row_starts[y] + window.columns[x]];
            const unsigned stands = kind_of(terrain).height > 0 ? 1 : 0;
            columns |= stands << x;
            rows |= stands << y;
        }
    }
    slab.first_column = std::countr_zero(columns) & 15;
    slab.last_column = (std::bit_width(columns) - 1) & 15;
    slab.first_row = std::countr_zero(rows) & 15;
    slab.last_row = (std::bit_width(rows) - 1) & 15;
}

// Interpolation never leaves the range of the cell centres, so bounding those bounds the ground.
void fit_planes(Slab& slab, const MapLayers& layers, const Window& window) {
    const auto height = [&](int x, int y) {
        return layers.heights[window.row_starts[y] + window.columns[x]] * height_step;
    };
    constexpr int last = window_cells - 1;
    const Length side = layers.cell_size;
    const auto tilt = [&](Length two_rises) {
        const std::int64_t exact =
            divide_rounded(Area{two_rises} * (1 << Slab::tilt_bits), Area{side} * 2 * last);
        return static_cast<std::int16_t>(std::clamp<std::int64_t>(exact, -INT16_MAX, INT16_MAX));
    };
    slab.east_tilt = tilt(height(last, 0) - height(0, 0) + height(last, last) - height(0, last));
    slab.south_tilt = tilt(height(0, last) - height(0, 0) + height(last, last) - height(last, 0));

    WindowLine east_rise;
    for (int x = 0; x <= last; ++x) east_rise[x] = slab.top_at({(x - 1) * side + side / 2, 0});
    Length lowest = std::numeric_limits<Length>::max();
    Length highest = std::numeric_limits<Length>::min();
    for (int y = 0; y <= last; ++y) {
        const Length south_rise = slab.top_at({0, (y - 1) * side + side / 2});
        for (int x = 0; x <= last; ++x) {
            const Length above_plane = height(x, y) - east_rise[x] - south_rise;
            lowest = std::min(lowest, above_plane);
            highest = std::max(highest, above_plane);
        }
    }
    // Rounding moves a point sideways a little, which matters more the steeper the ground is.
    const Length margin = centimetres(1) + (highest - lowest) / 128;
    slab.top = highest + margin;
    slab.thickness = highest - lowest + 2 * margin;
}

}  // namespace

Skyline::Skyline(const MapLayers& layers)
    : columns_(narrow(divide_up(layers.columns, Slab::cells))) {
    const int rows = narrow(divide_up(layers.rows, Slab::cells));
    slabs_.reserve(static_cast<std::size_t>(columns_) * rows);
    for (int row = 0; row < rows; ++row) {
        Window window{.row_starts = window_line(row, layers.rows, layers.columns)};
        for (int column = 0; column < columns_; ++column) {
            window.columns = window_line(column, layers.columns, 1);
            Slab& slab = slabs_.emplace_back();
            if (!layers.heights.empty()) fit_planes(slab, layers, window);
            find_tallest(slab, layers, window);
            if (!slab.uniform && kind_of(slab.tallest).height > 0) find_box(slab, layers, window);
            summit_ = std::max(summit_, kind_of(slab.tallest).height);
        }
    }
    if (!layers.heights.empty()) summit_ += std::ranges::max(layers.heights) * height_step;
}

}  // namespace ringfall
