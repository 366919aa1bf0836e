#pragma once

#include "engine/state/match.hpp"

namespace ringfall {

// A match's whole state, by table, in the order and with the fields of some list of layouts.
using Snapshot = std::vector<TableData>;

Snapshot snapshot_of(const Match& match);

// Only these tables and fields, as an older replay has them.
Snapshot snapshot_in(const Match& match, const std::vector<Layout>& layouts);

// The snapshot has the match's own layouts. Fails if it is not a state of this scenario.
void restore(Match& match, const Snapshot& snapshot);

// The same rows with the tables and fields of `to`, matched by name. A field that `from` lacks has
// its initial value. A table that it lacks is that of `fallback` (laid out as `to`), or else empty.
Snapshot reshape(const Snapshot& snapshot, const std::vector<Layout>& from,
                 const std::vector<Layout>& to, const Snapshot& fallback = {});

// Null if the table, whose rows are so many fields wide, has no such row.
const std::int32_t* row_with_id(const TableData& cells, std::size_t width, Id id);

}  // namespace ringfall
