#include "nav/jumps.hpp"

namespace ringfall {

Jumps::Jumps(const Map& map) : jumps_(map.costs().size()), mixed_(map.costs().size()) {
    for (Direction direction = 0; direction < direction_count; ++direction) {
        offsets_[direction] = map.index_of(step_offsets[direction]);
    }
    mark_steps(map);
    // A diagonal jump stops where a straight one would find something.
    for (const Direction direction : {0, 2, 4, 6, 1, 3, 5, 7}) extend(direction);
}

void Jumps::mark_steps(const Map& map) {
    for (int row = 0; row < map.rows(); ++row) {
        for (int column = 0; column < map.columns(); ++column) {
            const Cell cell{column, row};
            if (!map.walkable(cell)) continue;
            const int at = map.index_of(cell);
            for (Direction direction = 0; direction < direction_count; ++direction) {
                const Cell next = stepped(cell, direction);
                if (!map.walkable(next)) continue;
                const bool walled = (map.walls_of(cell) | map.walls_of(next)) != no_walls;
                if (walled || map.cost(next) != map.cost(cell)) mixed_[at] = 1;
                if (can_step(map, cell, direction)) jumps_[at][direction].steps = 1;
            }
        }
    }
}

// Visits the cells against the direction, so that each adds a step to the jump of the next.
void Jumps::extend(Direction direction) {
    constexpr int longest = 127;
    const int count = static_cast<int>(jumps_.size());
    for (int i = 0; i < count; ++i) {
        const int at = offset(direction) < 0 ? i : count - 1 - i;
        Jump& jump = jumps_[at][direction];
        if (jump.steps == 0) continue;
        const int next = at + offset(direction);
        const auto turns = [&](int hand) {
            return is_diagonal(direction) ? from(next, turned(direction, hand)).to_turn != 0
                                          : opens(next, direction, turned(direction, 2 * hand));
        };
        const Jump onward = from(next, direction);
        if (mixed(next) || turns(-1) || turns(1) || onward.steps == longest) {
            jump.to_turn = 1;
        } else {
            jump = onward;
            ++jump.steps;
        }
    }
}

}  // namespace ringfall
