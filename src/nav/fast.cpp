#include "nav/fast.hpp"

namespace ringfall {
namespace {

// Stretches of these many steps are straightened in turn, each overlapping the last by half. Short
// ones take out the kinks at gates, and long ones the bends that remain.
constexpr std::array<std::size_t, 5> smoothing_spans{6, 12, 24, 64, 16};

std::int64_t exact_step(const Map& map, Cell from, Cell to) {
    const bool diagonal = from.column != to.column && from.row != to.row;
    return map.cost(to) * (diagonal ? exact_diagonal : exact_straight);
}

std::int64_t exact_sum(const Map& map, std::span<const Cell> cells) {
    std::int64_t sum = 0;
    for (std::size_t i = 1; i < cells.size(); ++i) sum += exact_step(map, cells[i - 1], cells[i]);
    return sum;
}

// The cells after `from` on the straightest path to `to`. False if it is barred or costs `limit`.
bool draw_line(const Map& map, Cell from, Cell to, std::int64_t limit, std::vector<Cell>& line) {
    constexpr int bits = 16;
    const int steps = steps_between(from, to);
    line.clear();
    if (steps == 0) return true;
    const int across = (to.column - from.column) * (1 << bits) / steps;
    const int down = (to.row - from.row) * (1 << bits) / steps;
    constexpr int half = 1 << (bits - 1);
    Cell at = from;
    for (int i = 1; i <= steps; ++i) {
        const Cell next{from.column + ((across * i + half) >> bits),
                        from.row + ((down * i + half) >> bits)};
        const Cost beside =
            std::min(map.cost({next.column, at.row}), map.cost({at.column, next.row}));
        limit -= exact_step(map, at, next);
        if (std::min(beside, map.cost(next)) == impassable || limit <= 0) return false;
        line.push_back(next);
        at = next;
    }
    return true;
}

// A line never has more cells than what it replaces, so it is written over their far end and the
// cells before it close up.
void straighten(const Map& map, std::size_t span, std::vector<Cell>& cells,
                std::vector<Cell>& line) {
    std::size_t kept = 0;
    for (std::size_t first = 0; first < cells.size();) {
        const std::size_t last = std::min(first + span, cells.size() - 1);
        const Cell start = cells[first];
        const std::int64_t cost = exact_sum(map, std::span(cells).subspan(first, last - first + 1));
        if (draw_line(map, start, cells[last], cost, line)) {
            first = last - line.size();
            cells[first] = start;
            std::ranges::copy(line, cells.data() + first + 1);
        }
        const std::size_t next = last + 1 == cells.size() ? last + 1 : (first + last + 1) / 2;
        while (first < next) cells[kept++] = cells[first++];
    }
    cells.resize(kept);
}

}  // namespace

bool FastSearch::find(Cell from, Cell to, Path& path) {
    const Map& map = atlas_->map();
    path.cost = 0;
    path.cells.clear();
    if (!connected(map, from, to)) return false;
    find_way(*atlas_, near_, from, to, course_, path.cells);
    for (std::size_t hop = 0; hop < course_.size(); ++hop) {
        refine_hop(*atlas_, course_, hop, to, path.cells);
    }
    for (const std::size_t span : smoothing_spans) straighten(map, span, path.cells, line_);
    path.cost = reported_cost(exact_sum(map, path.cells));
    return true;
}

}  // namespace ringfall
