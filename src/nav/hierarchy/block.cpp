#include "nav/hierarchy/block.hpp"

namespace ringfall {
namespace {

// The efforts to eight gates are relaxed at once, by sweeping the block down and up until nothing
// changes. That is several times quicker than a Dijkstra search for each.
constexpr int lane_count = 8;
using EffortLanes = std::int16_t __attribute__((vector_size(2 * lane_count)));

// Two of these add up within a lane. Costs are capped so that the longest winding way is less.
constexpr std::int16_t endless = (1 << 14) - 1;
constexpr Cost cost_cap = 72;

// The block with an impassable rim.
constexpr int rimmed_span = block_span + 2;
constexpr int rimmed_area = rimmed_span * rimmed_span;
constexpr int first_inside = rimmed_span + 1;
constexpr int last_inside = rimmed_area - 1 - first_inside;

using StepEfforts = std::array<std::array<std::int16_t, rimmed_area>, direction_count>;
using LaneGrid = std::array<EffortLanes, rimmed_area>;

constexpr int rimmed_offset(Direction direction) {
    return step_offsets[direction].row * rimmed_span + step_offsets[direction].column;
}

int rimmed_index(Cell cell, Cell corner) {
    return first_inside + (cell.row - corner.row) * rimmed_span + cell.column - corner.column;
}

StepEfforts step_efforts(const Map& map, Cell corner) {
    std::array<Cost, rimmed_area> costs{};
    const int end_column = std::min(corner.column + block_span, map.columns());
    for (int row = corner.row; row < std::min(corner.row + block_span, map.rows()); ++row) {
        for (int column = corner.column; column < end_column; ++column) {
            costs[rimmed_index({column, row}, corner)] =
                std::min(map.cost({column, row}), cost_cap);
        }
    }
    StepEfforts efforts{};
    for (Direction direction = 0; direction < direction_count; ++direction) {
        const int across = step_offsets[direction].column;
        const int down = step_offsets[direction].row * rimmed_span;
        for (int at = first_inside; at <= last_inside; ++at) {
            const Cost entered = costs[at + across + down];
            const Cost least = std::min(std::min(costs[at], entered),
                                        std::min(costs[at + across], costs[at + down]));
            const Effort effort = step_effort(entered, is_diagonal(direction));
            efforts[direction][at] =
                static_cast<std::int16_t>(least == impassable ? endless : effort);
        }
    }
    return efforts;
}

void bar_walled_steps(const Map& map, Cell corner, StepEfforts& efforts) {
    const int end_column = std::min(corner.column + block_span, map.columns());
    for (int row = corner.row; row < std::min(corner.row + block_span, map.rows()); ++row) {
        for (int column = corner.column; column < end_column; ++column) {
            const Cell cell{column, row};
            if (map.walls_of(cell) == no_walls) continue;
            for (Direction direction = 0; direction < direction_count; ++direction) {
                const Cell next = stepped(cell, direction);
                if (!map.contains(next) || !is_walled_off(map, cell, direction)) continue;
                efforts[direction][rimmed_index(cell, corner)] = endless;
                efforts[turned(direction, 4)][rimmed_index(next, corner)] = endless;
            }
        }
    }
}

EffortLanes via(const LaneGrid& grid, const StepEfforts& steps, int at, Direction direction) {
    return grid[at + rimmed_offset(direction)] + steps[direction][at];
}

EffortLanes lesser(EffortLanes a, EffortLanes b) {
    return a < b ? a : b;
}

// Each cell looks at the four neighbours that the sweep has passed. True if any improved.
template <Direction behind>
bool sweep_block(LaneGrid& grid, const StepEfforts& steps) {
    EffortLanes changes{};
    for (int i = 0; i <= last_inside - first_inside; ++i) {
        const int at = rimmed_offset(behind) < 0 ? first_inside + i : last_inside - i;
        EffortLanes best = lesser(grid[at], via(grid, steps, at, behind + 1));
        best = lesser(best, via(grid, steps, at, behind + 2));
        best = lesser(best, via(grid, steps, at, behind + 3));
        best = lesser(best, via(grid, steps, at, behind));
        changes |= best ^ grid[at];
        grid[at] = best;
    }
    for (int lane = 0; lane < lane_count; ++lane) {
        if (changes[lane] != 0) return true;
    }
    return false;
}

void settle(LaneGrid& grid, const StepEfforts& steps) {
    sweep_block<4>(grid, steps);
    while (sweep_block<0>(grid, steps) && sweep_block<4>(grid, steps)) {
    }
}

EffortLanes first_directions(const LaneGrid& grid, const StepEfforts& steps, int at) {
    EffortLanes directions{};
    for (std::int16_t direction = 1; direction < direction_count; ++direction) {
        directions =
            via(grid, steps, at, direction) == grid[at] ? EffortLanes{} + direction : directions;
    }
    return directions;
}

}  // namespace

Block::Block(const Map& map, const Gates& gates, BlockId id)
    : corner_{id % gates.block_columns() * block_side, id / gates.block_columns() * block_side},
      words_(gates.of_block(id).size() * area) {
    const std::span<const GateId> own = gates.of_block(id);
    const int slots = narrow(std::ssize(own));
    StepEfforts steps = step_efforts(map, corner_);
    bar_walled_steps(map, corner_, steps);
    for (int first = 0; first < slots; first += lane_count) {
        const int lanes = std::min(lane_count, slots - first);
        LaneGrid grid;
        grid.fill(EffortLanes{} + endless);
        for (int lane = 0; lane < lanes; ++lane) {
            grid[rimmed_index(gates[own[first + lane]].cell, corner_)][lane] = 0;
        }
        settle(grid, steps);
        for (int i = 0; i < area; ++i) {
            const Cell cell{corner_.column + i % block_span, corner_.row + i / block_span};
            const int at = rimmed_index(cell, corner_);
            const EffortLanes none = EffortLanes{} + std::int16_t{no_way};
            const EffortLanes efforts = grid[at] == endless ? none : lesser(grid[at], none - 1);
            const EffortLanes directions = first_directions(grid, steps, at);
            for (int lane = 0; lane < lanes; ++lane) {
                words_[index_of(cell, first + lane)] =
                    static_cast<std::uint16_t>(efforts[lane] << 3 | directions[lane]);
            }
        }
    }
}

}  // namespace ringfall
