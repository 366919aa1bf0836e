#pragma once

#include "nav/hierarchy/near_search.hpp"

namespace ringfall {

// The short ways of one map. Walkers go between the same rooms in match after match, so it keeps
// those that it has found. No answer depends on what it has kept.
class NearWays {
public:
    explicit NearWays(const Map& map) : map_(&map) {}

    // Empty if the trip is too long or winding for a short search. `cells` gets the way.
    std::optional<Effort> find(Cell from, Cell to, std::vector<Cell>* cells = nullptr);

    // For two connected cells whose region lies within one block.
    Effort find_in_block(Cell from, Cell to, std::vector<Cell>* cells = nullptr);

private:
    struct Way {
        std::int32_t from = -1;    // a cell's index
        std::uint16_t offset = 0;  // of the goal
        std::uint16_t effort = 0;
        // Three bits for each step, the first lowest, and a 1 above them. 0 if no way was found.
        std::uint64_t steps = 0;
    };

    const Map* map_;
    NearSearch search_;
    std::vector<Way> known_;
    std::size_t searches_ = 0;
};

}  // namespace ringfall
