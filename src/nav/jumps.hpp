#pragma once

#include <vector>

#include "nav/steps.hpp"

namespace ringfall {

// How far one can go in a direction before something changes.
struct Jump {
    std::uint8_t steps : 7 = 0;
    std::uint8_t to_turn : 1 = 0;  // it ends where a best path may turn, and not just at a wall
};

// Jump points for every cell and direction (JPS+). Among ground of one cost, a best path turns only
// at corners. Beside ground of another cost it may turn anywhere, so jumps stop there too. All the
// cells that a jump enters therefore cost the same.
class Jumps {
public:
    explicit Jumps(const Map& map);

    Jump from(int cell, Direction direction) const { return jumps_[cell][direction]; }
    int offset(Direction direction) const { return offsets_[direction]; }

    // Whether the passable cells around this one differ from it in cost, or have walls.
    bool mixed(int cell) const { return mixed_[cell] != 0; }

    // Whether a straight step into the cell passes the end of a wall on that side.
    bool opens(int cell, Direction arrival, Direction side) const {
        return from(cell, side).steps != 0 && from(cell - offset(arrival), side).steps == 0;
    }

private:
    void mark_steps(const Map& map);
    void extend(Direction direction);

    std::array<int, direction_count> offsets_{};
    std::vector<std::array<Jump, direction_count>> jumps_;
    std::vector<std::uint8_t> mixed_;
};

}  // namespace ringfall
