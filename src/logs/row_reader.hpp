#pragma once

#include "io/csv_row.hpp"
#include "io/line_reader.hpp"
#include "logs/json_row.hpp"

namespace ringfall::logs {

// The rows of CSV or JSON Lines as cells. Errors leave the file and the line to the caller.
class RowReader {
public:
    RowReader(UnpackedFile file, Columns& columns);
    RowReader(const RowReader&) = delete;
    RowReader& operator=(const RowReader&) = delete;

    // Passes over blank lines, comments, titles and headers. False at the end.
    bool next();

    // Both are valid until the next row.
    std::string_view text() const { return row_; }
    const std::vector<Cell>& cells() const { return cells_; }
    std::int64_t line() const { return line_; }

    bool is_csv() const { return !header_.empty(); }
    const std::vector<ColumnId>& header() const { return header_; }

    // Whether this row's line was ended; if not, its last cell may have been cut.
    bool had_line_end() const { return lines_.had_line_end(); }

    // At the end: whether the file stops in the middle of a row or of its packed data.
    bool cut() const { return cut_ || lines_.cut_short(); }

private:
    bool next_line();
    void find_format();
    bool take_header(char delimiter);
    bool split_csv();
    bool split_json();
    bool stop_at_cut(std::string_view otherwise);

    LineReader lines_;
    Columns* columns_;
    JsonRowSplitter json_;
    bool is_json_ = false;
    char delimiter_ = ',';
    std::vector<ColumnId> header_;
    std::vector<std::string> header_texts_;
    std::vector<CsvCell> csv_cells_;
    std::string_view row_;
    std::string joined_lines_;  // of a row with a line end inside quotes
    std::vector<Cell> cells_;
    std::int64_t line_ = 0;
    bool cut_ = false;
};

}  // namespace ringfall::logs
