#include "map/evenness.hpp"

#include <algorithm>

namespace ringfall {

// Each pass adds a ring to the cells whose neighbours all had the ring before.
std::vector<std::uint8_t> find_evenness(std::span<const Cost> costs, int columns, int rows) {
    std::vector<std::uint8_t> rings(costs.size());
    std::vector<std::uint8_t> alike(columns);  // with the cells above and below
    for (int ring = 0; ring < most_evenness; ++ring) {
        const auto enough = static_cast<std::uint8_t>(ring);
        // The last column and row may be cut short by the map's edge.
        for (int row = 1; row + 2 < rows; ++row) {
            const Cost* cost = &costs[static_cast<std::size_t>(row) * columns];
            std::uint8_t* own = &rings[static_cast<std::size_t>(row) * columns];
            std::uint8_t* fit = alike.data();
            for (int x = 0; x < columns; ++x) {
                const std::uint8_t least = std::min({own[x - columns], own[x], own[x + columns]});
                fit[x] =
                    static_cast<std::uint8_t>((cost[x - columns] == cost[x]) &
                                              (cost[x + columns] == cost[x]) & (least >= enough));
            }
            for (int x = 1; x + 2 < columns; ++x) {
                const int level = (cost[x - 1] == cost[x]) & (cost[x + 1] == cost[x]);
                own[x] =
                    static_cast<std::uint8_t>(own[x] + (level & fit[x - 1] & fit[x] & fit[x + 1]));
            }
        }
    }
    return rings;
}

}  // namespace ringfall
