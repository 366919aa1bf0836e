#pragma once

#include "core/sort.hpp"
#include "engine/state/table.hpp"
#include "modes/cells/state/index.hpp"
#include "modes/cells/state/rows.hpp"

namespace ringfall::cells {

// All pellets, or all viruses: their table, an index of those that are there, and a queue of those
// that are gone.
template <class Row>
class FoodTable {
public:
    FoodTable(const FoodSettings& settings, const IndexSettings& index, Vec2 field)
        : settings_(&settings), index_(index, field, settings.count), queue_(settings.count) {
        rows.reserve(settings.count, std::size_t{32} * settings.count);
    }

    const FoodSettings& settings() const { return *settings_; }
    Area mass_of_one() const { return square(settings_->radius); }
    const Index& index() const { return index_; }

    void plant(Id id, Vec2 position) {
        rows.set({{id, position}});
        index_.insert(id, position);
    }

    void take(Id id, Tick now) {
        rows.set({{id, rows[id].position, now}});
        index_.remove(id, rows[id].position);
        queue_[(first_ + waiting_++) % queue_.size()] = id;
    }

    // Takes one off the queue that was eaten at that tick or before.
    std::optional<Id> next_eaten_by(Tick tick) {
        if (waiting_ == 0 || rows[queue_[first_]].eaten_tick > tick) return std::nullopt;
        const Id id = queue_[first_];
        first_ = (first_ + 1) % queue_.size();
        --waiting_;
        return id;
    }

    void rebuild_caches() {
        index_.clear();
        first_ = waiting_ = 0;
        for (const Row& row : rows) {
            if (row.eaten_tick == none) index_.insert(row.id, row.position);
            if (row.eaten_tick != none) queue_[waiting_++] = row.id;
        }
        std::span waiting(queue_.data(), waiting_);
        sort_by(waiting, [this](Id id) { return rows[id].eaten_tick; });
    }

    QuietRows<Row> rows;

private:
    const FoodSettings* settings_;
    Index index_;
    std::vector<Id> queue_;  // a ring
    std::size_t first_ = 0;
    std::size_t waiting_ = 0;
};

}  // namespace ringfall::cells
