#include "map/island/field.hpp"

#include <array>

namespace ringfall::island {
namespace {

// Where a node lies among the knots of a cubic B-spline, with the weights of four of them.
struct Taps {
    int first = 0;
    std::array<std::int64_t, 4> weights{};  // in 65,536ths

    std::int32_t apply(const std::int32_t* knots, std::ptrdiff_t stride) const {
        std::int64_t sum = 0;
        for (int i = 0; i < 4; ++i) sum += weights[i] * knots[(first + i) * stride];
        return narrow(sum >> 16);
    }
};

std::vector<Taps> spline_taps(int nodes, Length width, Random& random) {
    constexpr std::int64_t unit = 1 << 16;
    const Length shift = random.below(width);  // so that no two octaves line up
    std::vector<Taps> taps;
    for (int node = 0; node < nodes; ++node) {
        const std::int64_t place = (std::int64_t{node} * node_spacing + shift) * unit / width;
        const std::int64_t after = place % unit;
        const std::int64_t before = unit - after;
        const auto outer = [](std::int64_t t) { return t * t * t / (6 * unit * unit); };
        const auto inner = [&](std::int64_t t) {
            return unit * 2 / 3 - t * t / unit + 3 * outer(t);
        };
        taps.push_back(
            {narrow(place / unit), {outer(before), inner(after), inner(before), outer(after)}});
    }
    return taps;
}

// A cell centre's place among the nodes, in 256ths of their spacing.
int place_of_cell(int cell, Length cell_size, Length side) {
    const std::int64_t center = std::min(cell * cell_size + cell_size / 2, side);
    return narrow(center * 256 / node_spacing);
}

// Fields stay within +-2^22, so this cannot overflow.
std::int32_t between(std::int32_t from, std::int32_t to, int place) {
    return from + (((to - from) * (place & 255)) >> 8);
}

}  // namespace

Field::Field(Vec2 size)
    : columns(size.x / node_spacing + 2),
      rows(size.y / node_spacing + 2),
      values(static_cast<std::size_t>(columns) * rows) {}

std::int32_t Field::near(Vec2 point) const {
    return at(std::clamp((point.x + node_spacing / 2) / node_spacing, 0, columns - 1),
              std::clamp((point.y + node_spacing / 2) / node_spacing, 0, rows - 1));
}

void add_noise(Field& field, Length width, std::int32_t amplitude, Random& random) {
    const std::vector<Taps> across = spline_taps(field.columns, width, random);
    const std::vector<Taps> down = spline_taps(field.rows, width, random);
    const int knot_columns = across.back().first + 4;
    std::vector<std::int32_t> knots(static_cast<std::size_t>(knot_columns) *
                                    (down.back().first + 4));
    for (std::int32_t& knot : knots) knot = random.between(-amplitude, amplitude);

    std::vector<std::int32_t> line(knot_columns);
    for (int row = 0; row < field.rows; ++row) {
        for (int i = 0; i < knot_columns; ++i) line[i] = down[row].apply(&knots[i], knot_columns);
        const std::span values{&field.at(0, row), across.size()};
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] += across[i].apply(line.data(), 1);
    }
}

void blur(Field& field) {
    const Field before = field;
    for (int row = 1; row + 1 < before.rows; ++row) {
        for (int column = 1; column + 1 < before.columns; ++column) {
            const auto line = [&](int y) {
                return before.at(column - 1, y) + 2 * before.at(column, y) +
                       before.at(column + 1, y);
            };
            field.at(column, row) = (line(row - 1) + 2 * line(row) + line(row + 1)) / 16;
        }
    }
}

std::int32_t quantile(const Field& field, Ratio share) {
    constexpr std::int64_t bins = 4096;
    const auto [lowest, highest] = std::ranges::minmax(field.values);
    const std::int32_t bin_width = narrow((std::int64_t{highest} - lowest) / bins + 1);
    const Divider per_bin(bin_width);
    std::vector<std::int32_t> counts(bins);
    for (const std::int32_t value : field.values) ++counts[per_bin(value - lowest)];
    int bin = 0;
    for (std::int32_t left = scale(std::ssize(field.values), share, one); left > 0; ++bin) {
        left -= counts[bin];
    }
    return lowest + bin * bin_width;
}

RowSampler::RowSampler(const Field& field, const MapLayers& layers)
    : field_(field),
      layers_(layers),
      above_(layers.columns),
      below_(layers.columns),
      between_(layers.columns) {}

void RowSampler::stretch(int node_row, std::vector<std::int32_t>& line) const {
    for (int column = 0; column < std::ssize(line); ++column) {
        const int place = place_of_cell(column, layers_.cell_size, layers_.size.x);
        const int node = place >> 8;
        line[column] = between(field_.at(node, node_row), field_.at(node + 1, node_row), place);
    }
}

std::span<const std::int32_t> RowSampler::row(int cell_row) {
    const int place = place_of_cell(cell_row, layers_.cell_size, layers_.size.y);
    const int node_row = place >> 8;
    if (node_row != node_row_) {
        above_.swap(below_);
        if (node_row != node_row_ + 1) stretch(node_row, above_);
        stretch(node_row + 1, below_);
        node_row_ = node_row;
    }
    for (std::size_t i = 0; i < between_.size(); ++i) {
        between_[i] = between(above_[i], below_[i], place);
    }
    return between_;
}

}  // namespace ringfall::island
