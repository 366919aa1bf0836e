#pragma once

#include "core/lanes.hpp"

namespace ringfall {

// Some of the ids below a limit.
class IdSet {
public:
    explicit IdSet(std::size_t limit) : words_((limit + 63) / 64) {}

    bool empty() const { return size_ == 0; }
    bool has(std::int32_t id) const { return (words_[id >> 6] & bit_of(id)) != 0; }
    void add(std::int32_t id) {
        size_ += has(id) ? 0 : 1;
        words_[id >> 6] |= bit_of(id);
    }

    // Calls keep(id) on each in order, and removes those for which it returns false.
    template <class Keep>
    void keep_if(Keep&& keep) {
        int first = 0;
        for (std::uint64_t& word : words_) {
            for_each_bit(word, first, [&](std::int32_t id) {
                if (keep(id)) return;
                word &= ~bit_of(id);
                --size_;
            });
            first += 64;
        }
    }

private:
    static std::uint64_t bit_of(std::int32_t id) { return std::uint64_t{1} << (id & 63); }

    std::vector<std::uint64_t> words_;
    std::int32_t size_ = 0;
};

}  // namespace ringfall
