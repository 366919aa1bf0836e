#include "lab/import/sheet.hpp"

#include "core/error.hpp"
#include "lab/import/values.hpp"

namespace ringfall::lab {
namespace {

constexpr std::size_t max_title_rows = 50;
constexpr std::size_t max_sheet_columns = 16'384;  // as in a spreadsheet
constexpr std::size_t max_sheet_rows = 4'000'000;
constexpr std::size_t max_sheet_cells = 50'000'000;

// RFC 4180, with any line ending, and with spaces allowed before a quote.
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

    Sheet::Row next_row() {
        Sheet::Row row{line};
        const std::string enders{delimiter, '\r', '\n'};
        do {
            at = std::min(text.find_first_not_of(' ', at), text.size());
            std::string cell = take('"') ? quoted_part() : "";
            const std::size_t end = std::min(text.find_first_of(enders, at), text.size());
            cell += text.substr(at, end - at);
            at = end;
            row.cells.push_back(cell_value(cell));
            if (row.cells.size() > max_sheet_columns) {
                fail("line {}: found more than the {} columns allowed", line, max_sheet_columns);
            }
        } while (take(delimiter));
        take('\r');
        take('\n');
        ++line;
        while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
        return row;
    }
};

bool is_decoration(const SheetCells& cells, const SheetCells& header) {
    if (cells.empty() || cells == header) return true;
    if (cells.size() == 1 && cells[0].starts_with('#')) return true;
    const std::string first = folded_name(*std::ranges::find_if_not(cells, &std::string::empty));
    return first == "total" || first == "totals" || first == "grandtotal" || first == "sum";
}

void read_csv_rows(CsvScanner& scanner, Sheet& sheet) {
    const auto count = [&](char letter) -> std::size_t {
        return std::ranges::count(scanner.text, letter);
    };
    const std::size_t rows = std::max(count('\n'), count('\r'));
    check_sheet_size(rows, rows + count(scanner.delimiter));
    while (!scanner.done()) {
        Sheet::Row row = scanner.next_row();
        if (scanner.unclosed) fail("line {}: a quote is never closed", row.line);
        if (is_decoration(row.cells, sheet.header)) continue;
        if (row.cells.size() > sheet.header.size()) {
            fail(
                "line {}: found {} cells under {} column names; a cell that holds the separator "
                "needs quotes",
                row.line, row.cells.size(), sheet.header.size());
        }
        sheet.rows.push_back(std::move(row));
    }
}

}  // namespace

void check_sheet_size(std::size_t rows, std::size_t cells) {
    if (rows <= max_sheet_rows && cells <= max_sheet_cells) return;
    fail("found more than the {} rows or {} cells allowed; split the log between two matches",
         max_sheet_rows, max_sheet_cells);
}

Sheet read_csv(std::string_view text, const std::function<bool(const SheetCells&)>& is_header) {
    Sheet sheet;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        CsvScanner scanner{text, delimiter};
        for (std::size_t i = 0; i < max_title_rows && !scanner.done(); ++i) {
            SheetCells cells = scanner.next_row().cells;
            if (is_header(cells)) {
                sheet = {std::move(cells), {}, delimiter};
                read_csv_rows(scanner, sheet);
                return sheet;
            }
            if (cells.size() > sheet.header.size()) sheet.header = std::move(cells);
        }
    }
    return sheet;
}

}  // namespace ringfall::lab
