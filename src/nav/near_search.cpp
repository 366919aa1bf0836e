#include "nav/near_search.hpp"

namespace ringfall {

std::optional<Effort> NearSearch::find(const Map& map, Cell from, Cell to, int budget,
                                       std::vector<Cell>& cells) {
    const Cell middle{(from.column + to.column) / 2, (from.row + to.row) / 2};
    const Cell corner{middle.column - block_side, middle.row - block_side};
    const auto index_of = [&](Cell cell) {
        return (cell.row - corner.row) * span + cell.column - corner.column;
    };
    // Guessing plain ground overlooks a road now and then, and closes far fewer cells.
    const auto offer = [&](Cell cell, Effort effort, Direction arrival) {
        Node& node = nodes_[index_of(cell)];
        if (node.search == search_ && (node.closed || node.effort <= effort)) return;
        node = {search_, effort, static_cast<std::uint8_t>(arrival)};
        const Effort guess = octile<Effort>(cell, to, plain_cost, step_effort(plain_cost, true));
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
        Cell cell{corner.column + at % span, corner.row + at / span};
        if (cell == to) {
            cells.assign(1, to);
            while (cell != from) {
                cell = stepped(cell, nodes_[index_of(cell)].arrival, -1);
                cells.push_back(cell);
            }
            std::ranges::reverse(cells);
            return node.effort;
        }
        for (Direction direction = 0; direction < direction_count; ++direction) {
            const Cell next = stepped(cell, direction);
            if (steps_between(next, middle) > block_side) continue;
            if (!can_step(map, cell, direction)) continue;
            offer(next, node.effort + step_effort(map.cost(next), is_diagonal(direction)),
                  direction);
        }
    }
    return std::nullopt;
}

}  // namespace ringfall
