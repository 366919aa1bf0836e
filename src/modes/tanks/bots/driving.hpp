#pragma once

#include "modes/tanks/bots/danger.hpp"

namespace ringfall::tanks {

// The move that leads to the goal along one axis and then the other, keeping to `current` while
// that helps; `stay` within half a stride of it, or if walls bar both axes.
Move toward(const Mover& mover, Vec2 goal, Move current);

// Finds ways round walls, breadth first, on a coarse lattice of places that the tank can reach.
class Wayfinder {
public:
    // The end of the first straight leg of the shortest way to within a few strides of the target,
    // or as near to it as the tank can get.
    Vec2 first_corner(const Mover& mover, Vec2 field, Vec2 target);

private:
    static constexpr int side = 64;

    struct Visit {
        Vec2 place;
        Vec2 corner;
        Move leg = Move::stay;  // the first one, until the way has turned
    };

    std::array<Visit, std::size_t{side} * side> queue_;
};

}  // namespace ringfall::tanks
