#pragma once

#include <atomic>

#include "nav/hierarchy/block.hpp"

namespace ringfall {

// The efforts between the gates of each block. Making a field reads thousands of blocks, so these
// lie side by side, where they fit a cache, and not in the blocks.
class Crossings {
public:
    // Threads that race to make a block each store the same values.
    using Entry = std::atomic<std::uint16_t>;

    explicit Crossings(const Gates& gates) {
        for (BlockId id = 0; id < gates.block_count(); ++id) {
            const std::size_t slots = gates.of_block(id).size();
            first_.push_back(first_.back() + slots * slots);
        }
        entries_ = std::vector<Entry>(first_.back());
    }

    void fill(const Gates& gates, BlockId id, const Block& block) {
        const std::span<const GateId> own = gates.of_block(id);
        std::size_t at = first_[id];
        for (int to = 0; to < std::ssize(own); ++to) {
            for (const GateId from : own) {
                const auto effort = static_cast<std::uint16_t>(block.effort(gates[from].cell, to));
                entries_[at++].store(effort, std::memory_order_relaxed);
            }
        }
    }

    // From each gate of a block that has been filled, by slot.
    std::span<const Entry> to(const Gates& gates, BlockId id, int slot) const {
        const std::size_t slots = gates.of_block(id).size();
        return std::span(entries_).subspan(first_[id] + slot * slots, slots);
    }

    std::size_t bytes() const {
        return first_.size() * sizeof(first_[0]) + entries_.size() * sizeof(Entry);
    }

private:
    std::vector<std::size_t> first_{0};  // of each block's entries, and the end of the last
    std::vector<Entry> entries_;
};

}  // namespace ringfall
