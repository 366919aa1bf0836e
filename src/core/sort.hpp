#pragma once

#include <algorithm>
#include <iterator>

namespace ringfall {

// A stable insertion sort by key(element): ties keep their order with any standard library, and
// nothing is allocated. It is for lists that are short or nearly sorted.
template <class List, class Key>
void sort_by(List& list, Key&& key) {
    for (auto next = std::begin(list); next != std::end(list); ++next) {
        if (next == std::begin(list)) continue;
        const auto next_key = key(*next);
        if (!(next_key < key(*(next - 1)))) continue;
        const auto place = std::partition_point(std::begin(list), next, [&](const auto& earlier) {
            return !(next_key < key(earlier));
        });
        std::rotate(place, next, next + 1);
    }
}

}  // namespace ringfall
