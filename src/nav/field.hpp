#pragma once

#include "nav/gates.hpp"

namespace ringfall {

class Atlas;

// How many blocks a field of this level reaches from its hub.
constexpr int field_reach(int level) {
    return level == 0 ? 3 : 4 << level;
}

// The cheapest way to one gate, the hub, from every gate in a square of blocks around it. Any gate
// can be a hub of level 0. At each further level the square is twice as wide, and there is about
// one hub to 2^level by 2^level blocks.
class Field {
public:
    static constexpr Effort no_way = (1 << 24) - 1;

    // What a gate does next: cross one of its two blocks to the gate in a slot of that block.
    struct Way {
        Effort effort = no_way;  // all the way to the hub
        int side = 0;
        int slot = 0;
    };

    Field(const Atlas& atlas, int level, GateId hub);

    GateId hub() const { return hub_; }

    // A hub of the next level, which has a way in this field.
    GateId parent() const { return parent_; }

    // Ways that start in the outermost blocks are cramped by the edge, and best not taken.
    bool well_inside(Cell block) const { return steps_between(block, center_) < reach_; }

    Way way(GateId id, const Gate& gate) const {
        if (!covers(gate)) return {};
        const std::uint32_t word = words_[index_of(id, gate)];
        return {narrow(word >> 8), narrow(word >> 7 & 1), narrow(word & 127)};
    }

    std::size_t bytes() const { return sizeof(*this) + words_.size() * sizeof(words_[0]); }

private:
    bool covers(const Gate& gate) const { return steps_between(gate.owner, center_) <= reach_; }
    std::uint32_t index_of(GateId id, const Gate& gate) const {
        return words_[gate.owner.row - top_] + id;
    }

    void lay_out(const Gates& gates);
    void spread(const Atlas& atlas, int level);

    GateId hub_;
    GateId parent_;
    Cell center_;
    int reach_;
    int top_;
    // For each row of blocks, what turns its gates' ids into indexes here; then the packed ways.
    std::vector<std::uint32_t> words_;
};

}  // namespace ringfall
