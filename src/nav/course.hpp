#pragma once

#include <optional>

#include "nav/atlas.hpp"
#include "nav/near_search.hpp"

namespace ringfall {

// A walk across a block to the gate in one of its slots.
struct Hop {
    BlockId block = 0;
    int slot = 0;
};

// A trip from gate to gate. The last hop is walked backward: from its gate to the goal.
using Course = std::vector<Hop>;

// The cheap way between connected cells: a short one as all its cells and no course, and a longer
// one as its first cell and the course from there.
Effort find_way(const Atlas& atlas, NearSearch& near, Cell from, Cell to, Course& course,
                std::vector<Cell>& cells);

// Appends the cells of one hop to those of the hops before it, which begin with the start.
void refine_hop(const Atlas& atlas, const Course& course, std::size_t index, Cell goal,
                std::vector<Cell>& cells);

}  // namespace ringfall
