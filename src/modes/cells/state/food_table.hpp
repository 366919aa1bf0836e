#pragma once

#include <ranges>

#include "engine/state/table.hpp"
#include "modes/cells/index/index.hpp"
#include "modes/cells/sorting.hpp"
#include "modes/cells/state/rows.hpp"

namespace ringfall::cells {

// All pellets, or all viruses: their table, an index of those that are there, and a queue of those
// that are gone.
template <class Row>
class FoodTable {
public:
    FoodTable(const FoodSettings& settings, const IndexSettings& index, Vec2 field)
        : settings_(&settings),
          index_(index, field, settings.count, Upkeep::updated),
          queue_(settings.count) {
        rows.reserve(settings.count, std::size_t{32} * settings.count);
    }

    const FoodSettings& settings() const { return *settings_; }
    Area mass_of_one() const { return square(settings_->radius); }
    const Index& index() const { return index_; }

    void plant(Id id, Vec2 position) {
        rows.set({{id, position}});
        index_.insert({position, 0, id});
    }

    // Returns how many.
    std::int32_t take_all_in(const Circle& circle, Tick now) {
        const std::span<const Disc> found = index_.find({circle});
        // Backward, so that the grid has the least to move.
        for (const Disc& disc : std::views::reverse(found)) {
            rows.set({{disc.id, disc.center, now}});
            index_.remove(disc.id);
            queue_[wrapped(first_ + waiting_++)] = disc.id;
        }
        return narrow(std::ssize(found));
    }

    // Takes one off the queue that was eaten at that tick or before.
    std::optional<Id> next_eaten_by(Tick tick) {
        if (waiting_ == 0 || rows[queue_[first_]].eaten_tick > tick) return std::nullopt;
        const Id id = queue_[first_];
        first_ = wrapped(first_ + 1);
        --waiting_;
        return id;
    }

    void rebuild_caches() {
        std::vector<Disc> standing;
        first_ = waiting_ = 0;
        for (const Row& row : rows) {
            if (row.eaten_tick == none) standing.push_back({row.position, 0, row.id});
            if (row.eaten_tick != none) queue_[waiting_++] = row.id;
        }
        index_.fill(standing);
        std::span waiting(queue_.data(), waiting_);
        stable_sort_by(waiting, [this](Id id) { return rows[id].eaten_tick; });
    }

    QuietRows<Row> rows;

private:
    std::size_t wrapped(std::size_t place) const {
        return place < queue_.size() ? place : place - queue_.size();
    }

    const FoodSettings* settings_;
    Index index_;
    std::vector<Id> queue_;  // a ring
    std::size_t first_ = 0;
    std::size_t waiting_ = 0;
};

}  // namespace ringfall::cells
