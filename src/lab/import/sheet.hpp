#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <vector>

namespace ringfall::lab {

// Fails beyond the limits of a log.
void check_sheet_size(std::size_t rows, std::size_t cells);

using SheetCells = std::vector<std::string>;

// A table of texts from CSV or JSON. They lie end to end, since a string for each would take many
// times the file's size.
class Sheet {
public:
    SheetCells header;
    char delimiter = ',';

    // A row may be shorter than the header.
    void add_row(std::size_t line, const SheetCells& cells);

    std::size_t row_count() const { return rows_.size(); }
    std::size_t line_of(std::size_t row) const { return rows_[row].line; }
    std::string_view cell(std::size_t row, std::size_t column) const;

private:
    struct Row {
        std::uint32_t line = 0;
        std::uint32_t first_cell = 0;
    };

    std::string texts_;
    std::deque<std::uint32_t> cell_starts_{0};  // in texts_, and then the last one's end
    std::deque<Row> rows_;
};

// Finds the delimiter, and the header below any titles, as the first row that `is_header` accepts.
// If there is none, the header is the likeliest row and there are no rows. Empty rows, comments and
// repeats of the header are left out.
Sheet read_csv(std::string_view text, const std::function<bool(const SheetCells&)>& is_header);

}  // namespace ringfall::lab
