#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace ringfall {

// A queue for small ranks and nodes, lowest rank first, in which no operation takes a branch. The
// newer of two equals comes first, so a search dives along a tie instead of widening.
class BucketQueue {
public:
    static constexpr int highest_rank = 4095;  // any higher one counts as this

    // No more than so many may be pushed before it is cleared.
    explicit BucketQueue(std::size_t capacity) : links_(capacity + 2) {}

    bool empty() const { return filled_words_ == 0; }
    void clear() {
        while (!empty()) pop();
        count_ = 0;
    }

    void push(int rank, int node) {
        rank = std::min(rank, highest_rank);
        links_[++count_] = {static_cast<std::uint16_t>(node), heads_[rank]};
        heads_[rank] = count_;
        filled_[rank / 64] |= std::uint64_t{1} << (rank % 64);
        filled_words_ |= std::uint64_t{1} << (rank / 64);
    }

    int pop() {
        const int word = std::countr_zero(filled_words_);
        const int bit = std::countr_zero(filled_[word]);
        const Link link = links_[heads_[word * 64 + bit]];
        heads_[word * 64 + bit] = link.next;
        filled_[word] ^= std::uint64_t{link.next == 0} << bit;
        filled_words_ ^= std::uint64_t{filled_[word] == 0} << word;
        return link.node;
    }

private:
    struct Link {
        std::uint16_t node = 0;
        std::uint16_t next = 0;  // 0 ends a list
    };

    std::vector<Link> links_;
    std::uint16_t count_ = 0;
    std::vector<std::uint16_t> heads_ = std::vector<std::uint16_t>(highest_rank + 1);
    std::array<std::uint64_t, 64> filled_{};  // a bit for each rank
    std::uint64_t filled_words_ = 0;
};

}  // namespace ringfall
