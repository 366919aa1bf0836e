#include "engine/state/state_hash.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "engine/scenario/scenario.hpp"

namespace ringfall {

Hash hash_of(const Snapshot& snapshot, const std::vector<Layout>& layouts) {
    std::vector<Hash> hashes(layouts.size());
    for (std::size_t i = 0; i < layouts.size(); ++i) {
        const std::span cells{snapshot[i]};
        const std::size_t width = layouts[i].fields.size();
        if (!layouts[i].quiet) {
            hashes[i] = hash_of(cells);
            continue;
        }
        for (std::size_t at = 0; at + width <= cells.size(); at += width) {
            hashes[i] += hash_of(cells.subspan(at, width));
        }
    }
    return hash_of(hashes);
}

Hash hash_of(const Match& match) {
    return hash_of(snapshot_of(match), match.scenario().schema.tables);
}

StateHasher::StateHasher(const Match& match) : StateHasher(match, match.scenario().schema.tables) {}

StateHasher::StateHasher(const Match& match, const std::vector<Layout>& layouts)
    : hashes_(layouts.size()) {
    const std::vector<Layout>& own = match.scenario().schema.tables;
    for (const Layout& layout : layouts) {
        const auto index = index_named(own, layout.name);
        if (!index || own[*index].quiet != layout.quiet || own[*index].first_id > layout.first_id) {
            fail("this build's state has no table {}", layout.name);
        }
        Part part{.table = match.tables()[*index], .width = own[*index].fields.size()};
        part.skipped_rows = layout.first_id - own[*index].first_id;
        part.quiet = dynamic_cast<const QuietTable*>(part.table);
        for (const Field& field : layout.fields) {
            const auto column = index_named(own[*index].fields, field.name);
            if (!column) fail("this build's state has no field {}.{}", layout.name, field.name);
            part.columns.push_back(*column);
        }
        if (layout.fields == own[*index].fields) part.columns.clear();
        parts_.push_back(std::move(part));
    }
}

std::span<const std::int32_t> StateHasher::chosen_columns(const Part& part) {
    const std::size_t first = std::min(part.skipped_rows * part.width, part.cells.size());
    if (part.columns.empty()) return std::span(part.cells).subspan(first);
    chosen_.clear();
    for (std::size_t at = first; at < part.cells.size(); at += part.width) {
        for (const std::size_t column : part.columns) chosen_.push_back(part.cells[at + column]);
    }
    return chosen_;
}

void StateHasher::read_changes(Part& part) {
    const auto set_row = [&part](std::size_t row, Hash hash) {
        if (row >= part.row_hashes.size()) part.row_hashes.resize(row + 1);
        part.row_sum += hash - std::exchange(part.row_hashes[row], hash);
    };
    const std::span<const Id> changes =
        part.quiet->changes().subspan(part.changes_read.value_or(0));
    if (!part.changes_read || std::ranges::find(changes, none) != changes.end()) {
        part.row_hashes.clear();
        part.row_sum = 0;
        part.table->save(part.cells);
        const std::span<const std::int32_t> cells = chosen_columns(part);
        const std::size_t width = part.columns.empty() ? part.width : part.columns.size();
        for (std::size_t row = 0; row * width < cells.size(); ++row) {
            set_row(row, hash_of(cells.subspan(row * width, width)));
        }
    } else {
        for (const Id id : changes) {
            part.quiet->save_row(id, part.cells);
            set_row(id, hash_of(chosen_columns(part)));
        }
    }
    part.changes_read = part.quiet->changes().size();
}

Hash StateHasher::operator()() {
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        Part& part = parts_[i];
        if (part.quiet != nullptr) {
            if (part.changes_read != part.quiet->changes().size()) read_changes(part);
            hashes_[i] = part.row_sum;
        } else if (part.columns.empty() && part.skipped_rows == 0) {
            hashes_[i] = part.table->hash(part.cells);
        } else {
            part.table->save(part.cells);
            hashes_[i] = hash_of(chosen_columns(part));
        }
    }
    return hash_of(hashes_);
}

}  // namespace ringfall
