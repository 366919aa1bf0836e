#pragma once

#include <functional>
#include <span>
#include <vector>

#include "modes/cells/index/search.hpp"

namespace ringfall::cells {

// Picks the nearest few of many discs, at a constant cost for each.
class Shortlist {
public:
    // Moves the `most` nearest that are wanted(disc) to the front, in no order, or all of those if
    // they are fewer. Of equally near ones it picks the lower ids, so their order does not matter.
    template <class Wanted>
    std::span<Disc> nearest_of(std::span<Disc> discs, Search search, std::size_t most,
                               Wanted&& wanted) {
        if (discs.size() <= most)
            return {discs.begin(), std::ranges::remove_if(discs, std::not_fn(wanted)).begin()};
        ranked_.clear();
        Ranked last{.gap = search.circle.radius + 1};  // of those that the latest trim() kept
        for (const Disc& disc : discs) {
            // This turns most of them away with no square root.
            const Length widest = last.gap - (disc.id < last.disc.id ? 0 : 1);
            const Length reach = widest + search.margin_of(disc.radius);
            if (widest < 0 || !within(search.circle.center, disc.center, reach) || !wanted(disc))
                continue;
            ranked_.push_back({search.gap_to(disc), disc});
            if (ranked_.size() == 3 * most) last = trim(most);
        }
        if (ranked_.size() > most) trim(most);
        std::ranges::transform(ranked_, discs.begin(), &Ranked::disc);
        return discs.first(ranked_.size());
    }

private:
    struct Ranked {
        Length gap = 0;
        Disc disc;

        std::int64_t rank() const { return std::int64_t{gap} << 32 | disc.id; }
    };

    // Keeps that many, and returns the farthest of them.
    [[gnu::noinline]] Ranked trim(std::size_t most);

    std::vector<Ranked> ranked_;
};

}  // namespace ringfall::cells
