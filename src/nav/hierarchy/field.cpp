#include "nav/hierarchy/field.hpp"

#include <limits>
#include <utility>

#include "nav/nav_data.hpp"

namespace ringfall {

// Dijkstra's search, backward from the hub, with buckets for a queue. A gate that is taken too
// early within its bucket is simply improved and taken again.
class FlowField::Builder {
public:
    Builder(FlowField& field, const NavData& nav_data, int level)
        : field_(field),
          nav_data_(nav_data),
          gates_(nav_data.gates()),
          near_(level == 0 ? field.reach_ : field_reach(level - 1) - 1 - (1 << level) / 4),
          square_(2 << level) {
        first_in_bucket_.fill(-1);
        lay_out();
    }

    void spread() {
        offer(gates_[field_.hub_], 0, {gates_[field_.hub_].blocks[0], 0}, 0);
        for (int bucket = 0; waiting_ > 0; bucket = (bucket + 1) % bucket_count) {
            while (first_in_bucket_[bucket] >= 0) {
                const Offer taken = offers_[first_in_bucket_[bucket]];
                first_in_bucket_[bucket] = taken.next;
                --waiting_;
                if (taken.effort == best_effort(taken.gate))
                    expand(gates_[taken.gate], taken.effort);
            }
        }
    }

private:
    static constexpr int bucket_width = 32;
    static constexpr int bucket_count = 512;
    static_assert(bucket_width * (bucket_count - 1) > Block::no_way);

    struct Offer {
        GateId gate;
        Effort effort;
        std::int32_t next;
    };

    void lay_out() {
        const Cell center = field_.center_;
        const int end_row = std::min(center.row + field_.reach_ + 1, gates_.block_rows());
        const int left = std::max(center.column - field_.reach_, 0);
        const int right = std::min(center.column + field_.reach_ + 1, gates_.block_columns());
        const auto first_of_row = [&](int row) {
            return gates_.first_owned_by(
                gates_.id_of({0, std::clamp(row, 0, gates_.block_rows())}));
        };
        first_gate_ = first_of_row(field_.top_ - 1);
        efforts_.resize(first_of_row(end_row + 1) - first_gate_);

        std::vector<std::uint32_t>& words = field_.words_;
        int size = end_row - field_.top_;
        for (int row = field_.top_; row < end_row; ++row) {
            const GateId first = gates_.first_owned_by(gates_.id_of({left, row}));
            const int count = gates_.first_owned_by(gates_.id_of({right, row})) - first;
            std::fill_n(efforts_.begin() + (first - first_gate_), count,
                        std::numeric_limits<Effort>::max());
            words.push_back(size - first);
            size += count;
        }
        words.reserve(size);
        words.resize(size, std::uint32_t{no_way} << handover_bits);
        field_.hops_.resize(size);
        offers_.reserve(std::size_t{2} * size);
    }

    Effort& best_effort(GateId gate) { return efforts_[gate - first_gate_]; }

    bool is_near(const Gate& gate) const {
        return steps_between(gate.owner, field_.center_) <= near_;
    }

    void offer(const Gate& gate, Effort effort, Hop hop, std::uint32_t handover) {
        const std::uint32_t at = field_.index_of(gate);
        best_effort(gate.id) = effort;
        const auto stored = static_cast<std::uint32_t>(std::min(effort, no_way - 1));
        field_.words_[at] = stored << handover_bits | handover;
        const int side = gate.blocks[0] == hop.block ? 0 : 1;
        field_.hops_[at] = static_cast<std::uint8_t>(hop.slot << 1 | side);
        std::int32_t& first = first_in_bucket_[effort / bucket_width % bucket_count];
        offers_.push_back({gate.id, effort, first});
        first = static_cast<std::int32_t>(offers_.size() - 1);
        ++waiting_;
    }

    void expand(const Gate& gate, Effort effort) {
        consider_as_parent(gate, effort);
        const BlockId onward = field_.hop(gate).block;
        if (gate.id == field_.hub_) offer_across(gate, 0, effort);
        // The gates of the block that this one leaves by have had a better offer already.
        offer_across(gate, gate.blocks[0] == onward ? 1 : 0, effort);
    }

    // To the other gates of one of its two blocks.
    void offer_across(const Gate& gate, int side, Effort effort) {
        const Hop hop{gate.blocks[side], gate.slots[side]};
        const std::span<const GateId> others = gates_.of_block(hop.block);
        const std::span<const Crossings::Entry> crossings =
            nav_data_.crossings_to(hop.block, hop.slot);
        const auto across = [&](std::size_t i) -> Effort {
            return crossings[i].load(std::memory_order_relaxed);
        };

        // Which of them improve cannot be foreseen, so they are listed without a branch.
        std::array<std::size_t, most_block_gates + 1> improved;
        std::size_t count = 0;
        for (std::size_t i = 0; i < others.size(); ++i) {
            const Effort more = across(i);
            const bool is_better = effort + more < best_effort(others[i]);
            improved[count] = i;
            count += (is_better & (more != Block::no_way)) != 0 ? 1 : 0;
        }

        const std::uint32_t handover = field_.words_[field_.index_of(gate)] & handover_mask;
        const bool starts_near = is_near(gate);
        for (const std::size_t i : std::span(improved).first(count)) {
            const Gate& other = gates_[others[i]];
            const std::uint32_t passed_on = is_near(other) ? 0
                                            : starts_near  ? number_handover(gate.id)
                                                           : handover;
            offer(other, effort + across(i), hop, passed_on);
        }
    }

    // Once the numbers run out, further ways go without and are followed gate by gate.
    std::uint32_t number_handover(GateId gate) {
        std::vector<GateId>& handovers = field_.handovers_;
        if (handovers.empty() || handovers.back() != gate) {
            if (handovers.size() == handover_mask) return 0;
            handovers.push_back(gate);
        }
        return static_cast<std::uint32_t>(handovers.size());
    }

    // Neighbouring hubs agree on a parent by each taking the gate nearest to the middle of the same
    // square of blocks, unless the way there is a long detour.
    void consider_as_parent(const Gate& gate, Effort effort) {
        if (effort > 2 * square_ * block_side * plain_cost) return;
        const auto middle_of = [&](int block) { return (block & -square_) + square_ / 2; };
        const Cell middle{middle_of(field_.center_.column) * block_side,
                          middle_of(field_.center_.row) * block_side};
        const auto remoteness = [&](const Gate& other) {
            return std::pair(octile(other.cell, middle, 5, 7), other.id);
        };
        if (remoteness(gate) < remoteness(gates_[field_.parent_])) field_.parent_ = gate.id;
    }

    FlowField& field_;
    const NavData& nav_data_;
    const Gates& gates_;
    int near_;    // in blocks from the hub, leaving room for the finer hub to be off to one side
    int square_;  // in blocks, of the next level
    // By gate, for whole rows of blocks. A gate outside the field holds 0, so that it never
    // improves.
    GateId first_gate_ = 0;
    std::vector<Effort> efforts_;
    std::vector<Offer> offers_;
    std::array<std::int32_t, bucket_count> first_in_bucket_{};
    int waiting_ = 0;
};

FlowField::FlowField(const NavData& nav_data, int level, GateId hub)
    : hub_(hub),
      parent_(hub),
      center_(nav_data.gates()[hub].owner),
      reach_(field_reach(level)),
      top_(std::max(center_.row - reach_, 0)) {
    Builder(*this, nav_data, level).spread();
}

std::size_t FlowField::bytes() const {
    return sizeof(*this) + hops_.size() +
           (words_.size() + handovers_.capacity()) * sizeof(std::uint32_t);
}

}  // namespace ringfall
