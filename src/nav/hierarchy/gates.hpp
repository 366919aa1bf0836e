#pragma once

#include <span>
#include <vector>

#include "nav/steps.hpp"

namespace ringfall {

// Blocks start every 16 cells. Neighbours share the line of cells between them, so a block spans
// 17, and a gate is one cell on such a line.
inline constexpr int block_side = 16;
inline constexpr int block_span = block_side + 1;

// Walls may make each cell of a block's sides a stretch of its own.
inline constexpr int most_block_gates = 4 * block_span;

using BlockId = std::int32_t;
using GateId = std::int32_t;
inline constexpr GateId no_gate = -1;

struct Gate {
    GateId id = no_gate;
    Cell cell;
    Cell owner;  // column and row of the block on whose north or west side it lies
    std::array<BlockId, 2> blocks{};
    std::array<std::uint8_t, 2> slots{};  // its place among the gates of each
};

// Every unbroken stretch of a shared line has a gate, so gates connect whatever cells connect.
// They are numbered in the order of their owners, row by row.
class Gates {
public:
    explicit Gates(const Map& map);

    int block_columns() const { return block_columns_; }
    int block_rows() const { return block_rows_; }
    int block_count() const { return block_columns_ * block_rows_; }
    BlockId id_of(Cell block) const { return block.row * block_columns_ + block.column; }
    Cell home_of(Cell cell) const {
        return {std::min(cell.column / block_side, block_columns_ - 1),
                std::min(cell.row / block_side, block_rows_ - 1)};
    }

    int count() const { return static_cast<int>(gates_.size()); }
    const Gate& operator[](GateId gate) const { return gates_[gate]; }

    // Also takes block_count().
    GateId first_owned_by(BlockId block) const { return first_owned_[block]; }

    // Those on all four sides, by slot.
    std::span<const GateId> of_block(BlockId block) const {
        return {slots_.data() + first_slot_[block], slots_.data() + first_slot_[block + 1]};
    }

private:
    void add_side(const Map& map, Cell owner, Direction along, Cell neighbour);
    void assign_slots();

    int block_columns_;
    int block_rows_;
    std::vector<Gate> gates_;
    std::vector<GateId> first_owned_;
    std::vector<std::int32_t> first_slot_;
    std::vector<GateId> slots_;
};

}  // namespace ringfall
