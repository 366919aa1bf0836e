#pragma once

#include <list>

#include "logs/row_reader.hpp"

namespace ringfall::logs {

struct LogFile {
    std::string name;
    UnpackedFile bytes;
};

// An error names the file.
LogFile open_log(const std::string& path);

// What has been read of a log so far.
struct LogSummary {
    std::string name;
    std::int64_t first_tick = 0;
    std::int64_t last_tick = 0;
    std::int64_t tick_count = 0;
    std::int64_t rows = 0;
    std::int64_t cut_line = 0;  // where it stops in the middle; 0 if it does not
    bool has_entities = false;  // or else it has one row a tick
};

// Reads a log a tick at a time, and holds no more than that. Errors name the file and the line.
class LogReader {
public:
    LogReader(LogFile file, Columns& columns);

    // Swaps the next tick in, so that the memory of `rows` is used again. False at the end.
    bool next(TickRows& rows);

    // Whether the tick last given was the last.
    bool at_end() const { return !has_row_ && held_.empty(); }

    // The last row's line, if the file ends without ending that line; otherwise 0.
    std::int64_t unended_line() const { return unended_line_; }

    bool has_column(ColumnId column) const { return column < seen_.size() && seen_[column] != 0; }
    bool is_csv() const { return rows_.is_csv(); }
    const std::vector<ColumnId>& header() const { return rows_.header(); }
    const LogSummary& summary() const { return summary_; }

private:
    void advance();
    void check_roles() const;
    void read_key(const Cell& cell, Role role);
    void add_row(TickRows& rows);
    void keep_last_pass(TickRows& rows) const;
    void sort_rows(TickRows& rows) const;
    void read_tick();
    [[noreturn]] void refuse(std::int64_t line, std::string_view problem) const;

    RowReader rows_;
    Columns* columns_;
    LogSummary summary_;
    std::vector<std::int64_t> seen_;  // by column: the last line that had it

    // The row that has been read but belongs to no tick yet.
    bool has_row_ = false;
    std::int64_t row_tick_ = 0;
    Row row_;
    std::string decoded_keys_;  // follows the row's text

    std::list<TickRows> held_;  // more than one only while a rollback may replace them
    std::list<TickRows> spare_;
    std::int64_t unended_line_ = 0;
};

}  // namespace ringfall::logs
