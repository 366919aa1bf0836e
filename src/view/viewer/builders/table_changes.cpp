#include "view/viewer/builders/table_changes.hpp"

#include <algorithm>

namespace ringfall::viewer {

void TableChanges::compare(const TableData& before, const TableData& after, std::size_t width) {
    rows.clear();
    gone.clear();
    std::size_t old = 0;
    std::size_t now = 0;
    const auto skip_if_equal = [&](std::size_t count) {
        const bool equal = old + count <= before.size() && now + count <= after.size() &&
                           std::equal(&before[old], &before[old] + count, &after[now]);
        old += equal ? count : 0;
        now += equal ? count : 0;
        return equal;
    };
    while (old < before.size() || now < after.size()) {
        if (skip_if_equal(width)) {
            // Most rows of a large table are those of the idle and the dead.
            while (skip_if_equal(16 * width)) {
            }
        } else if (now == after.size() || (old < before.size() && before[old] < after[now])) {
            gone.push_back(before[old]);
            old += width;
        } else {
            rows.push_back(now);
            if (old < before.size() && before[old] == after[now]) old += width;
            now += width;
        }
    }
}

}  // namespace ringfall::viewer
