#pragma once

#include "nav/hierarchy/course.hpp"
#include "nav/path.hpp"

namespace ringfall {

// The bots' routes as whole paths of cells: refined, smoothed and priced like those of ExactSearch.
// One thread's scratch.
class FastSearch {
public:
    explicit FastSearch(const NavData& nav_data) : nav_data_(&nav_data), ways_(nav_data.map()) {}

    // False, with an empty path, if an end is off the map, impassable or cut off from the other.
    bool find(Cell from, Cell to, Path& path);

private:
    void smooth(std::vector<Cell>& cells, std::size_t span, bool search);
    bool find_shortcut(std::span<const Cell> stretch, bool search);

    const NavData* nav_data_;
    NearWays ways_;
    NearSearch near_;
    std::vector<Cell> shortcut_;
    std::vector<Cell> smoothed_;
};

}  // namespace ringfall
