#pragma once

#include <functional>
#include <string>
#include <vector>

namespace ringfall::lab {

// Fails beyond the limits of a log.
void check_sheet_size(std::size_t rows, std::size_t cells);

using SheetCells = std::vector<std::string>;

// A table of texts from CSV or JSON. A row may be shorter than the header.
struct Sheet {
    struct Row {
        std::size_t line = 0;
        SheetCells cells;
    };

    SheetCells header;
    std::vector<Row> rows;
    char delimiter = ',';
};

// Finds the delimiter, and the header below any titles, as the first row that `is_header` accepts.
// If there is none, the header is the likeliest row and there are no rows. Empty rows, comments,
// repeats of the header and a row of totals are left out.
Sheet read_csv(std::string_view text, const std::function<bool(const SheetCells&)>& is_header);

}  // namespace ringfall::lab
