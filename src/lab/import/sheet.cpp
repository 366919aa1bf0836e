#include "lab/import/sheet.hpp"

#include "core/error.hpp"
#include "io/csv_row.hpp"
#include "lab/import/values.hpp"

namespace ringfall::lab {
namespace {

constexpr std::size_t max_title_rows = 50;
constexpr std::size_t max_sheet_columns = 16'384;  // as in a spreadsheet
constexpr std::size_t max_sheet_rows = 4'000'000;
constexpr std::size_t max_sheet_cells = 50'000'000;

// RFC 4180, with any line ending, and with spaces allowed before a quote. Unlike split_csv_row(),
// it keeps text that follows a closing quote, as a spreadsheet does and as release 1.0 did.
struct CsvScanner {
    std::string_view text;
    char delimiter = ',';
    std::size_t at = 0;
    std::size_t line = 1;
    bool unclosed = false;

    bool done() const { return at >= text.size(); }

    bool take(char letter) {
        if (done() || text[at] != letter) return false;
        ++at;
        return true;
    }

    std::string quoted_part() {
        std::string cell;
        while (!done()) {
            if (take('"')) {
                if (!take('"')) return cell;
                cell += '"';
                continue;
            }
            if (text[at] == '\n') ++line;
            cell += text[at++];
        }
        unclosed = true;
        return cell;
    }

    SheetCells next_row() {
        SheetCells cells;
        const std::string enders{delimiter, '\r', '\n'};
        do {
            at = std::min(text.find_first_not_of(' ', at), text.size());
            std::string cell = take('"') ? quoted_part() : "";
            const std::size_t end = std::min(text.find_first_of(enders, at), text.size());
            cell += text.substr(at, end - at);
            at = end;
            cells.push_back(cell_value(cell));
            if (cells.size() > max_sheet_columns) {
                fail("line {}: found more than the {} columns allowed", line, max_sheet_columns);
            }
        } while (take(delimiter));
        take('\r');
        take('\n');
        ++line;
        while (!cells.empty() && cells.back().empty()) cells.pop_back();
        return cells;
    }
};

bool is_decoration(const SheetCells& cells, const SheetCells& header) {
    if (cells.empty() || cells == header) return true;
    if (cells.size() == 1 && cells[0].starts_with('#')) return true;
    return std::ranges::all_of(
        cells, [](const std::string& cell) { return cell.empty() || is_missing_word(cell); });
}

void read_csv_rows(CsvScanner& scanner, Sheet& sheet) {
    const auto count = [&](char letter) -> std::size_t {
        return std::ranges::count(scanner.text, letter);
    };
    const std::size_t rows = std::max(count('\n'), count('\r'));
    check_sheet_size(rows, rows + count(scanner.delimiter));
    while (!scanner.done()) {
        const std::size_t line = scanner.line;
        SheetCells cells = scanner.next_row();
        if (scanner.unclosed) fail("line {}: a quote is never closed", line);
        if (is_decoration(cells, sheet.header)) continue;
        while (cells.size() > sheet.header.size() &&
               (cells.back().empty() || is_missing_word(cells.back())))
            cells.pop_back();
        if (cells.size() > sheet.header.size() && folded_name(cells[0]) != "total") {
            fail(
                "line {}: found {} cells under {} column names; a cell that holds the separator "
                "needs quotes",
                line, cells.size(), sheet.header.size());
        }
        sheet.add_row(line, cells);
    }
}

}  // namespace

void check_sheet_size(std::size_t rows, std::size_t cells) {
    if (rows <= max_sheet_rows && cells <= max_sheet_cells) return;
    fail("found more than the {} rows or {} cells allowed; split the log between two matches",
         max_sheet_rows, max_sheet_cells);
}

void Sheet::add_row(std::size_t line, const SheetCells& cells) {
    rows_.push_back(
        {static_cast<std::uint32_t>(line), static_cast<std::uint32_t>(cell_starts_.size() - 1)});
    for (const std::string& cell : cells) {
        texts_ += cell;
        cell_starts_.push_back(static_cast<std::uint32_t>(texts_.size()));
    }
}

std::string_view Sheet::cell(std::size_t row, std::size_t column) const {
    const std::size_t index = rows_[row].first_cell + column;
    const std::size_t end =
        row + 1 < rows_.size() ? rows_[row + 1].first_cell : cell_starts_.size() - 1;
    if (index >= end) return {};
    const std::uint32_t start = cell_starts_[index];
    return std::string_view(texts_).substr(start, cell_starts_[index + 1] - start);
}

Sheet read_csv(std::string_view text, const std::function<bool(const SheetCells&)>& is_header) {
    Sheet sheet;
    for (const char delimiter : csv_delimiters) {
        CsvScanner scanner{text, delimiter};
        for (std::size_t i = 0; i < max_title_rows && !scanner.done(); ++i) {
            SheetCells cells = scanner.next_row();
            if (is_header(cells)) {
                sheet.header = std::move(cells);
                sheet.delimiter = delimiter;
                read_csv_rows(scanner, sheet);
                return sheet;
            }
            if (cells.size() > sheet.header.size()) sheet.header = std::move(cells);
        }
    }
    return sheet;
}

}  // namespace ringfall::lab
