#pragma once

#include "engine/state/snapshot.hpp"

namespace ringfall {

// One cell that two states disagree on. A row that one of them lacks is one difference, in the
// id's own field, with no value on that side.
struct CellDifference {
    std::size_t table = 0;
    Id id = 0;
    std::size_t field = 0;
    std::optional<std::int32_t> a;
    std::optional<std::int32_t> b;

    friend bool operator==(const CellDifference&, const CellDifference&) = default;
};

// By table, id and field. Both states have these layouts.
std::vector<CellDifference> differences_between(const Snapshot& a, const Snapshot& b,
                                                const std::vector<Layout>& layouts);

}  // namespace ringfall
