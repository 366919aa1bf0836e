#include "logs/row_reader.hpp"

#include <algorithm>

#include "io/encoding.hpp"
#include "io/text.hpp"

namespace ringfall::logs {
namespace {

constexpr int max_title_lines = 50;

inline Spelling spelling_of(const CsvCell& cell, char delimiter) {
    if (cell.has_doubled_quotes) return Spelling::csv_doubled_quotes;
    return delimiter == ',' ? Spelling::csv : Spelling::csv_decimal_comma;
}

inline bool is_comment(std::string_view line) {
    if (line.empty() || (line[0] != '#' && line[0] != '/' && line[0] != '`')) return false;
    return line.starts_with('#') || line.starts_with("//") || line.starts_with("```");
}

bool starts_json_row(std::string_view line) {
    return trimmed(line.substr(line.starts_with('[') ? 1 : 0)).starts_with('{');
}

}  // namespace

RowReader::RowReader(UnpackedFile file, Columns& columns)
    : lines_(std::move(file)), columns_(&columns), json_(columns) {}

bool RowReader::next_line() {
    std::string_view line;
    line_ = lines_.number() + 1;
    if (!lines_.next(line)) {
        --line_;
        return false;
    }
    row_ = line;
    return true;
}

bool RowReader::take_header(char delimiter) {
    // NumPy writes its header as a comment.
    const std::string_view row = row_.substr(row_.starts_with("# ") ? 2 : 0);
    if (split_csv_row(row, delimiter, csv_cells_) != CsvRowEnd::whole) return false;
    std::vector<std::string> names;
    bool has_tick = false;
    for (const CsvCell& cell : csv_cells_) {
        names.emplace_back(trimmed(read_text(cell.text, spelling_of(cell, delimiter))));
        has_tick = has_tick || columns_->role_of(names.back()) == Role::tick;
    }
    if (!has_tick) return false;
    while (names.back().empty()) names.pop_back();
    for (std::size_t i = 0; i < names.size(); ++i) {
        header_texts_.emplace_back(csv_cells_[i].text);
        // An unnamed first column is the number of the row, as pandas and R write it.
        if (i > 0 && names[i].empty()) names[i] = fmt::format("column {}", i + 1);
    }
    header_ = columns_->ids_of_header(names);
    std::vector<char> taken(columns_->size());
    for (const ColumnId column : header_) {
        if (std::exchange(taken[column], 1) != 0)
            fail("found two columns named {}", excerpt(columns_->name(column)));
    }
    delimiter_ = delimiter;
    return true;
}

// Leaves the header of CSV, or the first row of JSON, as the text.
void RowReader::find_format() {
    std::string first;
    std::int64_t first_line = 0;
    for (int titles = 0; titles < max_title_lines && next_line();) {
        const std::string_view line = trimmed(row_);
        if (line.find('\0') != std::string_view::npos)
            fail("found binary data; allowed: a Ringfall replay, or a log in CSV or JSON Lines");
        is_json_ = starts_json_row(line);
        if (is_json_ && titles == 0) return;
        if (is_json_) {  // JSON has no titles, so that was a damaged row
            line_ = first_line;
            fail("found {}; expected an object", excerpt(first));
        }
        for (const char delimiter : csv_delimiters) {
            if (take_header(delimiter)) return;
        }
        if (line.empty() || line == "[" || is_comment(line)) continue;
        if (titles++ > 0) continue;
        first = line;
        first_line = line_;
    }
    line_ = first_line;
    if (first.empty()) fail("found no row");
    fail("found {}; expected a Ringfall replay, JSON Lines, or a header with the {}",
         excerpt(first), columns_->wanted(Role::tick));
}

// A row that stops early is where a writer was killed if it is the last, and otherwise an error.
bool RowReader::stop_at_cut(std::string_view otherwise) {
    if (lines_.had_line_end()) fail("{}", otherwise);
    cut_ = true;
    return false;
}

bool RowReader::split_csv() {
    CsvRowEnd end = split_csv_row(row_, delimiter_, csv_cells_);
    if (end == CsvRowEnd::inside_quotes) joined_lines_ = row_;
    for (std::string_view more; end == CsvRowEnd::inside_quotes;) {
        if (row_.size() > LineReader::max_line_bytes) fail("a quote is never closed");
        if (!lines_.next(more)) {
            if (lines_.number() > line_) fail("a quote is never closed");
            return stop_at_cut("a quote is never closed");
        }
        row_ = joined_lines_.append("\n").append(more);
        if (std::count(more.begin(), more.end(), '"') % 2 == 1)
            end = split_csv_row(row_, delimiter_, csv_cells_);
    }
    if (end == CsvRowEnd::text_after_quote) fail("found text after a cell's closing quote");

    std::size_t filled = csv_cells_.size();
    while (filled > 0 && csv_cells_[filled - 1].text.empty()) --filled;
    bool is_header = filled == header_.size();
    for (std::size_t i = 0; is_header && i < filled; ++i)
        is_header = csv_cells_[i].text == header_texts_[i];
    if (filled == 0 || is_header) return false;
    if (filled > header_.size() || csv_cells_.size() < header_.size()) {
        if (is_comment(row_)) return false;
        const std::string problem =
            fmt::format("found {} cells under {} column names", csv_cells_.size(), header_.size());
        if (filled < header_.size()) return stop_at_cut(problem);
        fail("{}; a cell that holds the separator needs quotes", problem);
    }
    cells_.clear();
    for (std::size_t i = columns_->name(header_[0]).empty() ? 1 : 0; i < filled; ++i) {
        const CsvCell& cell = csv_cells_[i];
        if (!cell.text.empty())
            add_cell(cells_, header_[i], spelling_of(cell, delimiter_), row_, cell.text);
    }
    return true;
}

bool RowReader::split_json() {
    if (!row_.starts_with('{')) {
        const std::string_view line = trimmed(row_);
        if (line.empty() || line == "]" || is_comment(line)) return false;
    }
    return json_.split(row_, cells_) || stop_at_cut(
                                            "the line ends before its object does; each row must "
                                            "be on one line, as jq -c prints it");
}

bool RowReader::next() {
    if (!is_json_ && !is_csv()) {
        find_format();
        if (is_json_ && split_json()) return true;
    }
    while (next_line()) {
        if (!lines_.had_line_end() && lines_.cut_short()) return false;
        if (is_json_) {
            if (split_json()) return true;
            continue;
        }
        // In any other first column, a text may start as a comment does.
        const bool tick_first = columns_->role(header_[0]) == Role::tick;
        if (!(tick_first && is_comment(row_)) && split_csv()) return true;
    }
    return false;
}

}  // namespace ringfall::logs
