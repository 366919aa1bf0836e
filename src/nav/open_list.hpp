#pragma once

#include <cstdint>
#include <vector>

namespace ringfall {

// A binary heap, lowest rank first. Ties fall the same way on every machine, which the standard
// library does not promise.
class OpenList {
public:
    struct Entry {
        std::int64_t rank = 0;
        std::int32_t node = 0;
    };

    bool empty() const { return entries_.empty(); }
    void clear() { entries_.clear(); }

    void push(std::int64_t rank, std::int32_t node) {
        entries_.emplace_back();
        rise(entries_.size() - 1, {rank, node});
    }

    // Sinks the hole to a leaf first, which takes no unpredictable branch.
    Entry pop() {
        const Entry lowest = entries_.front();
        const std::size_t last = entries_.size() - 1;
        std::size_t hole = 0;
        for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
            child += entries_[child + 1].rank <= entries_[child].rank ? 1 : 0;
            entries_[hole] = entries_[child];
            hole = child;
        }
        if (hole != last) rise(hole, entries_[last]);
        entries_.pop_back();
        return lowest;
    }

private:
    // The newer of two equals goes on top, so a search dives along a tie instead of widening.
    void rise(std::size_t hole, Entry entry) {
        while (hole > 0 && entry.rank <= entries_[(hole - 1) / 2].rank) {
            entries_[hole] = entries_[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        entries_[hole] = entry;
    }

    std::vector<Entry> entries_;
};

}  // namespace ringfall
