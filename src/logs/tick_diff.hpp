#pragma once

#include "logs/rows.hpp"

namespace ringfall::logs {

// One log's part in the comparison of one tick.
struct TickSide {
    const TickRows* rows = nullptr;
    bool is_csv = false;  // which cannot tell an empty text from none
    // The log stops within this tick, so it may lack rows, and the end of one cell.
    bool may_be_cut = false;
    std::int64_t cut_line = 0;
    ColumnId cut_column = 0;
};

struct TickRules {
    std::optional<double> tolerance;
    std::vector<char> skipped;  // by column; those beyond its end are compared
};

// A field that differs or, with no column, an entity that one side lacks.
struct Difference {
    std::string table;
    std::string id;
    std::optional<ColumnId> column;
    std::array<Value, 2> values;
    std::array<std::int64_t, 2> lines{};  // 0 where the row is lacking
};

struct TickDifferences {
    std::int64_t limit = 0;          // on those listed for each table
    std::vector<Difference> listed;  // by table, id and column
    std::int64_t count = 0;
};

// Without `found`, it stops at the first difference.
bool same_tick(const TickSide& a, const TickSide& b, const TickRules& rules,
               TickDifferences* found = nullptr);

}  // namespace ringfall::logs
