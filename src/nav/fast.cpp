#include "nav/fast.hpp"

namespace ringfall {
namespace {

// Stretches of these many steps are straightened in turn. Short ones take out the kinks at gates,
// and long ones the bends that remain.
constexpr std::array<std::size_t, 5> smoothing_spans{6, 12, 24, 64, 16};

std::int64_t exact_step(const Map& map, Cell from, Cell to) {
    return map.cost(to) * (is_diagonal(from, to) ? exact_diagonal : exact_straight);
}

std::int64_t exact_sum(const Map& map, std::span<const Cell> cells) {
    std::int64_t sum = 0;
    for (std::size_t i = 1; i < cells.size(); ++i) sum += exact_step(map, cells[i - 1], cells[i]);
    return sum;
}

// The straightest path between two cells. False if it is barred or costs as much as `limit`.
bool draw_line(const Map& map, Cell from, Cell to, std::int64_t limit, std::vector<Cell>& line) {
    constexpr int bits = 16;
    const int steps = steps_between(from, to);
    line.assign(1, from);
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
        if (map.has_walls() && is_walled_off(map, at, direction_between(at, next))) return false;
        line.push_back(next);
        at = next;
    }
    return true;
}

}  // namespace

bool FastSearch::find(Cell from, Cell to, Path& path) {
    const Map& map = nav_data_->map();
    path.cost = 0;
    path.cells.clear();
    if (!connected(map, from, to)) return false;
    Course course = begin_course(*nav_data_, ways_, from, to, path.cells);
    while (!course.finished) extend_course(*nav_data_, course, path.cells);
    for (const std::size_t span : smoothing_spans) smooth(path.cells, span, false);
    smooth(path.cells, block_side, true);
    path.cost = reported_cost(exact_sum(map, path.cells));
    return true;
}

// Tries a shortcut for each stretch of `span` steps, each overlapping the last by half.
void FastSearch::smooth(std::vector<Cell>& cells, std::size_t span, bool search) {
    smoothed_.assign(1, cells[0]);
    for (auto rest = std::span(cells).subspan(1); !rest.empty();) {
        const auto added = rest.first(std::min(span / 2, rest.size()));
        rest = rest.subspan(added.size());
        smoothed_.insert(smoothed_.end(), added.begin(), added.end());
        const auto stretch = std::span(smoothed_).last(std::min(span + 1, smoothed_.size()));
        if (!find_shortcut(stretch, search)) continue;
        smoothed_.resize(smoothed_.size() - stretch.size());
        smoothed_.insert(smoothed_.end(), shortcut_.begin(), shortcut_.end());
    }
    cells.swap(smoothed_);
}

// Lines do well on ground of one cost. Elsewhere the best shortcut bends, and takes a search.
bool FastSearch::find_shortcut(std::span<const Cell> stretch, bool search) {
    const Map& map = nav_data_->map();
    const Cell from = stretch.front();
    const Cell to = stretch.back();
    if (!search) return draw_line(map, from, to, exact_sum(map, stretch), shortcut_);
    if (std::ranges::all_of(stretch, [&](Cell cell) { return map.cost(cell) == map.cost(from); }))
        return false;
    if (!near_.find(map, from, to, NearSearch::whole_block, kind_of(Terrain::road).cost))
        return false;
    near_.trace(shortcut_);
    return exact_sum(map, shortcut_) < exact_sum(map, stretch);
}

}  // namespace ringfall
