#pragma once

#include "nav/course.hpp"
#include "nav/path.hpp"

namespace ringfall {

// The bots' routes as whole paths of cells: refined, smoothed and priced like those of ExactSearch.
// One thread's scratch.
class FastSearch {
public:
    explicit FastSearch(const Atlas& atlas) : atlas_(&atlas) {}

    // False, with an empty path, if an end is off the map, impassable or cut off from the other.
    bool find(Cell from, Cell to, Path& path);

private:
    const Atlas* atlas_;
    NearSearch near_;
    Course course_;
    std::vector<Cell> line_;
};

}  // namespace ringfall
