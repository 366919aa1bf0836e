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

    // Fills `cells` from start to goal, which are at most a block's side apart. Empty if that
    // takes closing more than `budget` cells.
    std::optional<Effort> find(const Map& map, Cell from, Cell to, int budget,
                               std::vector<Cell>& cells);

private:
    static constexpr int span = 2 * block_side + 1;

    struct Node {
        std::uint64_t search = 0;  // the rest is valid only in that search
        Effort effort = 0;
        std::uint8_t arrival = 0;
        bool closed = false;
    };

    std::vector<Node> nodes_ = std::vector<Node>(std::size_t{span} * span);
    OpenList open_;
    std::uint64_t search_ = 0;
};

}  // namespace ringfall
