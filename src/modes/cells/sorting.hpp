#pragma once

#include <algorithm>

namespace ringfall::cells {

template <class List, class Key>
[[gnu::noinline]] void stable_sort_long_by(List& list, Key&& key) {
    std::ranges::stable_sort(list, {}, key);
}

// A stable sort by key(element), for a list that is usually very short, but in a crowd is not.
template <class List, class Key>
void stable_sort_by(List& list, Key&& key) {
    if (std::size(list) > 32) return stable_sort_long_by(list, key);
    for (std::size_t next = 1; next < std::size(list); ++next) {
        const auto element = list[next];
        std::size_t place = next;
        for (; place > 0 && key(element) < key(list[place - 1]); --place)
            list[place] = list[place - 1];
        list[place] = element;
    }
}

}  // namespace ringfall::cells
