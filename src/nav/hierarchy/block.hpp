#pragma once

#include "nav/hierarchy/gates.hpp"

namespace ringfall {

// The cheapest way from each cell of a block to each of its gates, without leaving the block.
class Block {
public:
    static constexpr Effort no_way = (1 << 13) - 1;

    Block(const Map& map, const Gates& gates, BlockId id);

    Effort effort(Cell from, int slot) const { return way(from, slot) >> 3; }

    // For a cell that has a way to the gate and is not the gate.
    Cell next(Cell from, int slot) const { return stepped(from, way(from, slot) & 7); }

    std::size_t bytes() const { return sizeof(*this) + words_.size() * sizeof(words_[0]); }

private:
    static constexpr int area = block_span * block_span;

    static std::size_t offset(int row, int width) { return static_cast<std::size_t>(row) * width; }
    std::size_t index_of(Cell cell, int slot) const {
        return offset(slot, area) + offset(cell.row - corner_.row, block_span) +
               (cell.column - corner_.column);
    }
    std::uint16_t way(Cell from, int slot) const { return words_[index_of(from, slot)]; }

    Cell corner_;
    // For each gate, every cell's effort and first direction.
    std::vector<std::uint16_t> words_;
};

}  // namespace ringfall
