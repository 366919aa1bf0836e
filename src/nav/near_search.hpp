#pragma once

#include <optional>

#include "nav/gates.hpp"
#include "nav/open_list.hpp"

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

    struct Node {
        std::uint64_t search = 0;  // the rest is valid only in that search
        Effort effort = 0;
        std::uint8_t arrival = 0;
        bool closed = false;
    };

    int index_of(Cell cell) const {
        return (cell.row - corner_.row) * span + cell.column - corner_.column;
    }

    Cell from_;
    Cell to_;
    Cell corner_;
    std::vector<Node> nodes_ = std::vector<Node>(std::size_t{span} * span);
    OpenList open_;
    std::uint64_t search_ = 0;
};

}  // namespace ringfall
