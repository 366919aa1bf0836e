#pragma once

#include <cmath>

#include "logs/log_reader.hpp"

// What a first reading of a log finds, from which its replay's layout is chosen.

namespace ringfall::logs {

struct ColumnSurvey {
    std::int64_t values = 0;
    std::int64_t flags = 0;
    std::int64_t integers = 0;
    std::int64_t texts = 0;
    double low = HUGE_VAL;  // of the finite numbers
    double high = -HUGE_VAL;

    bool has_finite_numbers() const { return low <= high; }
};

struct TableSurvey {
    std::string name;
    std::int64_t rows = 0;
    std::vector<ColumnSurvey> columns;       // by ColumnId
    bool small_ids = true;                   // none is a text, or outside 0 to 2^31 - 1
    std::map<std::string, std::size_t> ids;  // with their order of appearance, from 1
};

struct LogSurvey {
    LogSummary summary;
    std::vector<TableSurvey> tables;

    std::size_t table_named(std::string_view name) const;  // the number of tables if none is
};

// Stops gathering the ids of a table once it has more than `most_ids`.
LogSurvey survey_log(LogFile file, Columns& columns, std::size_t most_tables, std::size_t most_ids);

}  // namespace ringfall::logs
