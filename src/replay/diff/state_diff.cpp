#include "replay/diff/state_diff.hpp"

namespace ringfall {

std::vector<CellDifference> differences_between(const Snapshot& a, const Snapshot& b,
                                                const std::vector<Layout>& layouts) {
    std::vector<CellDifference> differences;
    for (std::size_t table = 0; table < layouts.size(); ++table) {
        const std::size_t width = layouts[table].fields.size();
        std::span<const std::int32_t> left = a[table];
        std::span<const std::int32_t> right = b[table];
        while (!left.empty() || !right.empty()) {
            const bool in_a = !left.empty() && (right.empty() || left[0] <= right[0]);
            const bool in_b = !right.empty() && (left.empty() || right[0] <= left[0]);
            if (!in_b) differences.push_back({table, left[0], 0, left[0], std::nullopt});
            if (!in_a) differences.push_back({table, right[0], 0, std::nullopt, right[0]});
            for (std::size_t field = 1; in_a && in_b && field < width; ++field) {
                if (left[field] == right[field]) continue;
                differences.push_back({table, left[0], field, left[field], right[field]});
            }
            if (in_a) left = left.subspan(width);
            if (in_b) right = right.subspan(width);
        }
    }
    return differences;
}

}  // namespace ringfall
