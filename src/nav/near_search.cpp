#include "nav/near_search.hpp"

namespace ringfall {

std::optional<Effort> NearSearch::find(const Map& map, Cell from, Cell to, int budget,
                                       Cost guessed_ground) {
    const Cell middle{(from.column + to.column) / 2, (from.row + to.row) / 2};
    from_ = from;
    to_ = to;
    corner_ = {middle.column - block_side, middle.row - block_side};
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

void NearSearch::trace(std::vector<Cell>& cells) const {
    cells.assign(1, to_);
    while (cells.back() != from_) {
        cells.push_back(stepped(cells.back(), nodes_[index_of(cells.back())].arrival, -1));
    }
    std::ranges::reverse(cells);
}

}  // namespace ringfall
