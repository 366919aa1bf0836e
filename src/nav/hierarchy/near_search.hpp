#pragma once

#include <optional>

#include "nav/hierarchy/bucket_queue.hpp"
#include "nav/hierarchy/gates.hpp"

namespace ringfall {

// A* within a small square around both ends, for trips too short to go by way of a gate.
class NearSearch {
public:
    // Trips of up to this many steps are worth trying.
    static constexpr int range = 12;

    // Closing this many cells finishes any region that lies within one block.
    static constexpr int whole_block = block_span * block_span;

    // The ends are at most a block's side apart. Empty once `budget` cells are closed in vain.
    // Guessing plain ground overlooks a road now and then, and closes far fewer cells.
    std::optional<Effort> find(const Map& map, Cell from, Cell to, int budget,
                               Cost guessed_ground = plain_cost);

    // The way just found, from start to goal.
    void trace(std::vector<Cell>& cells) const;

private:
    static constexpr int span = 2 * block_side + 1;
    static constexpr int stride = 64;  // of the square's rows, which saves a division

    // Each search's labels are lower than all of the last one's, so nothing needs clearing. From
    // the top, a label holds its search, a flag while it is open, the effort, and the last step.
    using Label = std::uint64_t;
    static constexpr Label open_flag = 1U << 30;

    int index_of(Cell cell) const {
        return (cell.row - corner_.row) * stride + cell.column - corner_.column;
    }

    Cell from_;
    Cell to_;
    Cell corner_;
    std::vector<Label> labels_ = std::vector<Label>(std::size_t{span} * stride, UINT64_MAX);
    BucketQueue open_{std::size_t{direction_count} * span * span};
    Label search_ = UINT64_MAX << 31;
};

}  // namespace ringfall
