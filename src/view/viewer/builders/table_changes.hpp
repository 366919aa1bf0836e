#pragma once

#include "engine/state/table.hpp"

namespace ringfall::viewer {

// How a table differs from what it was. Both have their rows in the order of ids.
struct TableChanges {
    std::vector<std::size_t> rows;  // where the new and the changed ones begin
    std::vector<Id> gone;

    void compare(const TableData& before, const TableData& after, std::size_t width);
};

}  // namespace ringfall::viewer
