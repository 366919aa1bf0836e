#include "nav/hierarchy/near_search.hpp"

namespace ringfall {

namespace {

// A bit for each direction.
using Directions = unsigned;

constexpr Directions turned_all(Directions set, int eighths) {
    return ((set * 0x101) >> (-eighths & 7)) & 0xFF;
}

// The three that lead out by a side.
constexpr Directions out_by(CellSide side) {
    return turned_all(0b111, 2 * side - 1);
}

// By a cell's own walls: the steps that they leave. A door leaves the straight one.
constexpr auto steps_past_walls = [] {
    std::array<std::uint8_t, 256> table{};
    for (unsigned walls = 0; walls < table.size(); ++walls) {
        Directions steps = 0xFF;
        for (CellSide side = 0; side < 4; ++side) {
            const Edge edge = edge_at(static_cast<CellWalls>(walls), side);
            if (edge != Edge::open)
                steps &= ~out_by(side) | (edge == Edge::door ? 1U << (2 * side) : 0);
        }
        table[walls] = static_cast<std::uint8_t>(steps);
    }
    return table;
}();

// What can_step() says of all directions in `inside`, which stay on the map.
Directions steps_from(const Map& map, int at, Directions inside,
                      std::array<Cost, direction_count>& costs) {
    const CellWalls* const walls = map.has_walls() ? map.layers().walls.data() : nullptr;
    Directions walkable = 0;
    Directions unwalled = walls != nullptr ? steps_past_walls[walls[at]] : 0xFF;
#pragma GCC unroll 8
    for (Direction direction = 0; direction < direction_count; ++direction) {
        const int next =
            at + pick(((inside >> direction) & 1) != 0, map.index_of(step_offsets[direction]), 0);
        costs[direction] = map.costs()[next];
        walkable |= Directions{costs[direction] != impassable} << direction;
        if (is_diagonal(direction) && walls != nullptr)
            unwalled &= turned_all(steps_past_walls[walls[next]], 4) | ~(1U << direction);
    }
    walkable &= inside;
    constexpr Directions straight = 0x55;
    return walkable & unwalled & (straight | (turned_all(walkable, 1) & turned_all(walkable, -1)));
}

}  // namespace

std::optional<Effort> NearSearch::find(const Map& map, Cell from, Cell to, int budget,
                                       Cost guessed_ground) {
    const Cell middle{(from.column + to.column) / 2, (from.row + to.row) / 2};
    from_ = from;
    to_ = to;
    corner_ = {middle.column - block_side, middle.row - block_side};
    const Cell low{std::max(corner_.column, 0), std::max(corner_.row, 0)};
    const Cell high{std::min(corner_.column + span, map.columns()) - 1,
                    std::min(corner_.row + span, map.rows()) - 1};
    const Effort guessed_diagonal = step_effort(guessed_ground, true);
    const int goal = index_of(to);

    search_ -= 2 * open_flag;
    open_.clear();
    labels_[index_of(from)] = search_ | open_flag;
    open_.push(0, index_of(from));
    while (!open_.empty() && budget > 0) {
        const int at = open_.pop();
        if ((labels_[at] & open_flag) == 0) continue;
        labels_[at] ^= open_flag;
        --budget;
        const auto effort = static_cast<Effort>((labels_[at] - search_) / direction_count);
        if (at == goal) return effort;

        const Cell cell{corner_.column + at % stride, corner_.row + at / stride};
        const Directions outside = pick(cell.column == high.column, out_by(east_side), 0) |
                                   pick(cell.row == high.row, out_by(south_side), 0) |
                                   pick(cell.column == low.column, out_by(west_side), 0) |
                                   pick(cell.row == low.row, out_by(north_side), 0);
        std::array<Cost, direction_count> costs;
        const Directions steps = steps_from(map, map.index_of(cell), ~outside, costs);
        std::array<Label, direction_count> offers;
        Directions better = 0;
#pragma GCC unroll 8
        for (Direction direction = 0; direction < direction_count; ++direction) {
            const Cell step = step_offsets[direction];
            const int next =
                at + pick(((steps >> direction) & 1) != 0, step.row * stride + step.column, 0);
            const Effort total = effort + step_effort(costs[direction], is_diagonal(direction));
            offers[direction] =
                (search_ | open_flag) + static_cast<Label>(total) * direction_count + direction;
            better |= Directions{(offers[direction] | 7) < labels_[next]} << direction;
        }
        for_each_bit(better, 0, [&](Direction direction) {
            const Cell next = stepped(cell, direction);
            labels_[index_of(next)] = offers[direction];
            const auto total =
                static_cast<Effort>((offers[direction] % open_flag) / direction_count);
            open_.push(total + octile<Effort>(next, to, guessed_ground, guessed_diagonal),
                       index_of(next));
        });
    }
    return std::nullopt;
}

void NearSearch::trace(std::vector<Cell>& cells) const {
    cells.assign(1, to_);
    while (cells.back() != from_) {
        const auto arrival =
            static_cast<Direction>(labels_[index_of(cells.back())] % direction_count);
        cells.push_back(stepped(cells.back(), arrival, -1));
    }
    std::ranges::reverse(cells);
}

}  // namespace ringfall
