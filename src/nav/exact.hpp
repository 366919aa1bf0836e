#pragma once

#include "nav/jumps.hpp"
#include "nav/open_list.hpp"
#include "nav/path.hpp"

namespace ringfall {

// Optimal paths: A* over jump points. It takes 25 bytes a cell and serves one thread. The map must
// outlive it.
class ExactSearch {
public:
    explicit ExactSearch(const Map& map);

    // False, with an empty path, if an end is off the map, impassable or cut off from the other.
    bool find(Cell from, Cell to, Path& path);

private:
    struct Node {
        std::int64_t cost = 0;
        std::uint32_t search = 0;  // the rest is valid only in that search
        std::uint8_t arrival = 0;
        std::uint8_t steps = 0;  // of the jump that led here; 0 at the start
        bool open = false;
    };

    // A cell being expanded.
    struct Place {
        Cell cell;
        int index = 0;
        std::int64_t cost = 0;
    };

    void expand(const Place& place);
    void go_straight(const Place& place, Direction direction);
    void go_diagonally(Place place, Direction direction);
    bool advance(Place& place, Direction direction, int steps);
    void enqueue(const Place& place);
    void trace_back(Path& path) const;

    const Map* map_;
    Jumps jumps_;
    Cost cheapest_;
    std::vector<Node> nodes_;
    OpenList open_;
    std::uint32_t search_ = 0;
    Cell goal_;
};

}  // namespace ringfall
