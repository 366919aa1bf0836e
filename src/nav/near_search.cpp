#include "nav/near_search.hpp"

namespace ringfall {

std::optional<Effort> NearSearch::find(const Map& map, Cell from, Cell to, int budget,
                                       Cost guessed_ground) {
    const Cell middle{(from.column + to.column) / 2, (from.row + to.row) / 2};
    from_ = from;
    to_ = to;
    corner_ = {middle.column - block_side, middle.row - block_side};
    const Cell low{std::max(corner_.column, 0), std::max(corner_.row, 0)};
    const unsigned columns = std::min(corner_.column + span, map.columns()) - 1 - low.column;
    const unsigned rows = std::min(corner_.row + span, map.rows()) - 1 - low.row;
    const auto offer = [&](Cell cell, Effort effort, Direction arrival) {
        Node& node = nodes_[index_of(cell)];
        if (node.search == search_ && (node.closed || node.effort <= effort)) return;
        node = {search_, effort, static_cast<std::uint8_t>(arrival)};
        const Effort guess =
            octile<Effort>(cell, to, guessed_ground, step_effort(guessed_ground, true));
        open_.push(effort + guess, index_of(cell));
    };

    ++search_;
    open_.clear();
    offer(from, 0, 0);
    while (!open_.empty() && budget > 0) {
        const int at = open_.pop().node;
        Node& node = nodes_[at];
        if (node.closed) continue;
        node.closed = true;
        --budget;
        const Cell cell{corner_.column + at % span, corner_.row + at / span};
        if (cell == to) return node.effort;
        std::array<Cost, direction_count> costs{};
        for (Direction direction = 0; direction < direction_count; ++direction) {
            const Cell next = stepped(cell, direction);
            const bool inside = static_cast<unsigned>(next.column - low.column) <= columns &&
                                static_cast<unsigned>(next.row - low.row) <= rows;
            costs[direction] = inside ? map.cost(next) : impassable;
        }
        const Effort effort = node.effort;
        const bool by_house =
            map.has_walls() && !map.is_open(std::max(map.cost(cell), std::ranges::max(costs)));
#pragma GCC unroll 8
        for (Direction direction = 0; direction < direction_count; ++direction) {
            if (costs[direction] == impassable) continue;
            const Cost beside = std::min(costs[turned(direction, -1)], costs[turned(direction, 1)]);
            if (is_diagonal(direction) && beside == impassable) continue;
            if (by_house && is_walled_off(map, cell, direction)) continue;
            offer(stepped(cell, direction),
                  effort + step_effort(costs[direction], is_diagonal(direction)), direction);
        }
    }
    return std::nullopt;
}

void NearSearch::trace(std::vector<Cell>& cells) const {
    cells.assign(1, to_);
    while (cells.back() != from_) {
        cells.push_back(stepped(cells.back(), nodes_[index_of(cells.back())].arrival, -1));
    }
    std::ranges::reverse(cells);
}

}  // namespace ringfall
