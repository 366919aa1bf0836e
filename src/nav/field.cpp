#include "nav/field.hpp"

#include <limits>
#include <utility>

#include "nav/atlas.hpp"
#include "nav/open_list.hpp"

namespace ringfall {
namespace {

std::uint32_t packed(Field::Way way) {
    return static_cast<std::uint32_t>(way.effort) << 8 | way.side << 7 | way.slot;
}

}  // namespace

Field::Field(const Atlas& atlas, int level, GateId hub)
    : hub_(hub),
      parent_(hub),
      center_(atlas.gates()[hub].owner),
      reach_(field_reach(level)),
      top_(std::max(center_.row - reach_, 0)) {
    lay_out(atlas.gates());
    spread(atlas, level);
}

void Field::lay_out(const Gates& gates) {
    const int rows = std::min(center_.row + reach_ + 1, gates.block_rows()) - top_;
    const int left = std::max(center_.column - reach_, 0);
    const int right = std::min(center_.column + reach_ + 1, gates.block_columns());
    int size = rows;
    for (int row = top_; row < top_ + rows; ++row) {
        const GateId first = gates.first_owned_by(gates.id_of({left, row}));
        words_.push_back(size - first);
        size += gates.first_owned_by(gates.id_of({right, row})) - first;
    }
    words_.reserve(size);
    words_.resize(size, packed({}));
}

// Dijkstra's search, backward from the hub. Neighbouring hubs agree on a parent by each taking the
// gate nearest to the middle of the same square, unless the way there is a long detour.
void Field::spread(const Atlas& atlas, int level) {
    const Gates& gates = atlas.gates();
    const int side = 2 << level;
    const Cell middle{(center_.column / side * side + side / 2) * block_side,
                      (center_.row / side * side + side / 2) * block_side};
    const Effort long_detour = 2 * side * block_side * plain_cost;
    const auto remoteness = [&](GateId id) {
        return std::pair(octile(gates[id].cell, middle, 5, 7), id);
    };

    std::vector<Effort> efforts(words_.size(), std::numeric_limits<Effort>::max());
    OpenList open;
    const auto offer = [&](GateId id, Effort effort, BlockId block, int slot) {
        const Gate& gate = gates[id];
        if (!covers(gate)) return;
        const std::uint32_t at = index_of(id, gate);
        if (effort >= efforts[at]) return;
        efforts[at] = effort;
        words_[at] = packed({std::min(effort, no_way - 1), gate.blocks[0] == block ? 0 : 1, slot});
        open.push(effort, id);
    };
    offer(hub_, 0, gates[hub_].blocks[0], 0);
    while (!open.empty()) {
        const auto [effort, id] = open.pop();
        const Gate& gate = gates[id];
        if (effort != efforts[index_of(id, gate)]) continue;
        if (effort <= long_detour && remoteness(id) < remoteness(parent_)) parent_ = id;
        for (int crossed = 0; crossed < 2; ++crossed) {
            // The gates of the block that this one leaves by have been offered better already.
            if (id != hub_ && crossed == way(id, gate).side) continue;
            const BlockId block = gate.blocks[crossed];
            const int slot = gate.slots[crossed];
            const std::span<const GateId> others = gates.of_block(block);
            const std::span<const std::uint16_t> across = atlas.block(block).efforts_to(slot);
            for (std::size_t i = 0; i < others.size(); ++i) {
                if (across[i] == Block::no_way) continue;
                offer(others[i], narrow(effort + across[i]), block, slot);
            }
        }
    }
}

}  // namespace ringfall
