#include "nav/hierarchy/near_ways.hpp"

#include "core/random.hpp"

namespace ringfall {
namespace {

// The cells that a short trip may close before it goes by the gates after all.
constexpr int near_budget = 120;

constexpr std::size_t most_ways_kept = 1 << 16;
constexpr std::size_t most_steps_kept = 21;

// The way to or from a room winds, so a low guess would have the search close every cell around.
Cost guessed_ground(const Map& map, Cell from, Cell to) {
    if (map.has_walls() && !map.is_open(std::max(map.cost(from), map.cost(to))))
        return kind_of(Terrain::building).cost;
    return std::clamp(std::min(map.cost(from), map.cost(to)), plain_cost,
                      kind_of(Terrain::forest).cost);
}

std::uint64_t packed_steps(std::span<const Cell> cells) {
    std::uint64_t steps = 1;
    for (std::size_t i = cells.size() - 1; i > 0; --i)
        steps = steps * direction_count + direction_between(cells[i - 1], cells[i]);
    return steps;
}

void unpack_steps(Cell from, std::uint64_t steps, std::vector<Cell>& cells) {
    cells.assign(1, from);
    for (; steps > 1; steps /= direction_count)
        cells.push_back(stepped(cells.back(), static_cast<Direction>(steps % direction_count)));
}

}  // namespace

std::optional<Effort> NearWays::find(Cell from, Cell to, std::vector<Cell>* cells) {
    if (steps_between(from, to) > NearSearch::range) return std::nullopt;
    // The table grows with its use, since some callers ask for a single way.
    if (searches_ >= known_.size() / 2 && known_.size() < most_ways_kept)
        known_.assign(std::max<std::size_t>(4 * known_.size(), 64), {});
    const int start = map_->index_of(from);
    const auto offset =
        static_cast<std::uint16_t>((to.row - from.row) * 64 + to.column - from.column);
    Way& way =
        known_[mix((static_cast<std::uint64_t>(start) << 16) + offset) & (known_.size() - 1)];
    if (way.from == start && way.offset == offset) {
        if (way.steps == 0) return std::nullopt;
        if (cells != nullptr) unpack_steps(from, way.steps, *cells);
        return Effort{way.effort};
    }

    ++searches_;
    const std::optional<Effort> effort =
        search_.find(*map_, from, to, near_budget, guessed_ground(*map_, from, to));
    if (!effort) {
        way = {start, offset};
    } else if (cells != nullptr) {
        search_.trace(*cells);
        if (cells->size() <= most_steps_kept + 1)
            way = {start, offset, static_cast<std::uint16_t>(*effort), packed_steps(*cells)};
    }
    return effort;
}

Effort NearWays::find_in_block(Cell from, Cell to, std::vector<Cell>* cells) {
    const Effort effort = search_.find(*map_, from, to, NearSearch::whole_block).value();
    if (cells != nullptr) search_.trace(*cells);
    return effort;
}

}  // namespace ringfall
