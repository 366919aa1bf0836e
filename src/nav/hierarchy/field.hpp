#pragma once

#include "nav/hierarchy/gates.hpp"

namespace ringfall {

class NavData;

// How many blocks a field of this level reaches from its hub.
constexpr int field_reach(int level) {
    return level == 0 ? 3 : 4 << level;
}

// A walk across a block to the gate in one of its slots.
struct Hop {
    BlockId block = 0;
    int slot = 0;
};

// The cheapest way to one gate, the hub, from every gate in a square of blocks around it. Any gate
// can be a hub of level 0. At each further level the square is twice as wide, and there is about
// one hub to 2^level by 2^level blocks.
class FlowField {
public:
    static constexpr Effort no_way = (1 << 22) - 1;

    FlowField(const NavData& nav_data, int level, GateId hub);

    GateId hub() const { return hub_; }

    // A hub of the next level, which has a way in this field.
    GateId parent() const { return parent_; }

    // Ways that start in the outermost blocks are cramped by the edge, and best not taken.
    bool well_inside(Cell block) const { return steps_between(block, center_) < reach_; }

    // All the way to the hub, saturating below no_way.
    Effort effort(const Gate& gate) const {
        return covers(gate) ? narrow(words_[index_of(gate)] >> handover_bits) : no_way;
    }

    // These two take a gate that has a way. The handover is where that way comes near enough to
    // the hub for the level below, or no_gate if it is so near already.
    Hop hop(const Gate& gate) const {
        const std::uint8_t packed = hops_[index_of(gate)];
        return {gate.blocks[packed & 1], packed >> 1};
    }
    GateId handover(const Gate& gate) const {
        const std::uint32_t index = words_[index_of(gate)] & handover_mask;
        return index == 0 ? no_gate : handovers_[index - 1];
    }

    std::size_t bytes() const;

private:
    class Builder;

    static constexpr int handover_bits = 10;
    static constexpr std::uint32_t handover_mask = (1 << handover_bits) - 1;

    bool covers(const Gate& gate) const { return steps_between(gate.owner, center_) <= reach_; }
    std::uint32_t index_of(const Gate& gate) const {
        return words_[gate.owner.row - top_] + gate.id;
    }

    GateId hub_;
    GateId parent_;
    Cell center_;
    int reach_;
    int top_;
    // For each row of blocks, what turns its gates' ids into indexes here; then for each gate, its
    // effort and the number of its handover.
    std::vector<std::uint32_t> words_;
    std::vector<std::uint8_t> hops_;
    std::vector<GateId> handovers_;
};

}  // namespace ringfall
