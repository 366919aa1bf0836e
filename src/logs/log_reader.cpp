#include "logs/log_reader.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "io/encoding.hpp"
#include "io/text.hpp"

namespace ringfall::logs {
namespace {

// So that the difference of two ticks cannot overflow.
constexpr std::int64_t largest_tick = (std::int64_t{1} << 62) - 1;

// "7", and also the "7.0" that a spreadsheet or a data frame makes of it.
std::optional<std::int64_t> whole_number_in(std::string_view text, Spelling spelling) {
    std::int64_t number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (problem != std::errc{}) return std::nullopt;
    if (stop == end) return number;
    const bool point = *stop == '.' || (*stop == ',' && spelling == Spelling::csv_decimal_comma);
    const std::string_view fraction(stop + 1, end);
    // "1.000" may be a thousand.
    if (!point || fraction.find_first_not_of('0') != std::string_view::npos ||
        (fraction.size() == 3 && spelling == Spelling::csv_decimal_comma)) {
        return std::nullopt;
    }
    return number;
}

// The usual tick or id: up to 18 digits, with no sign, padding or point. -1 for anything else.
inline std::int64_t plain_number_in(std::string_view text) {
    if (text.size() > 18 || (text.size() > 1 && text[0] == '0')) return -1;
    std::int64_t number = 0;
    for (const char letter : text) {
        if (letter < '0' || letter > '9') return -1;
        number = number * 10 + (letter - '0');
    }
    return number;
}

bool is_plain_ascii(std::string_view text) {
    for (const char letter : text) {
        if ((letter & 0x80) != 0 || letter == '\\' || letter == '"') return false;
    }
    return true;
}

RowReader rows_of(LogFile& file, Columns& columns) {
    try {
        return {std::move(file.bytes), columns};
    } catch (const Error& error) {
        fail("{}: {}", file.name, error.what());
    }
}

}  // namespace

LogFile open_log(const std::string& path) {
    try {
        LogFile file{path, UnpackedFile(path)};
        file.bytes.peek();
        return file;
    } catch (const Error& error) {
        fail("{}: {}", path, error.what());
    }
}

LogReader::LogReader(LogFile file, Columns& columns)
    : rows_(rows_of(file, columns)), columns_(&columns), summary_{file.name} {
    advance();
    if (!has_row_) refuse(summary_.cut_line, rows_.cut() ? "found no whole row" : "found no row");
    seen_.resize(columns.size());
    for (const ColumnId column : rows_.header()) {
        if (!columns.name(column).empty()) seen_[column] = row_.line;
    }
    if (is_csv()) check_roles();
}

void LogReader::refuse(std::int64_t line, std::string_view problem) const {
    if (line == 0) fail("{}: {}", summary_.name, problem);
    fail("{}: line {}: {}", summary_.name, line, problem);
}

// A column that the user names must be there.
void LogReader::check_roles() const {
    for (const Role role : {Role::id, Role::table}) {
        bool found = columns_->format().names[static_cast<int>(role)].empty();
        for (ColumnId column = 0; column < seen_.size(); ++column)
            found = found || (has_column(column) && columns_->role(column) == role);
        if (!found) refuse(0, "found no " + columns_->wanted(role));
    }
}

void LogReader::read_key(const Cell& cell, Role role) {
    const std::string_view text = cell.text.in(rows_.text());
    std::optional<std::int64_t> number;
    if (role != Role::table) number = whole_number_in(text, cell.spelling);
    if (role == Role::tick) {
        if (!number || *number > largest_tick || *number < -largest_tick)
            fail("found the tick {}; allowed: a whole number", excerpt(text));
        row_tick_ = *number;
        return;
    }
    Slice& key = role == Role::id ? row_.id : row_.table;
    key = cell.text;
    // "007" and "7" are two names, and so are "1.0" and "1.00" where JSON says that they are texts.
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    const bool padded = text != "0" && digits.starts_with('0') && digits.find_first_of(".,") != 1;
    if (number && !padded &&
        (cell.spelling != Spelling::json_text || text.find('.') == std::string_view::npos)) {
        row_.id_number = *number;
        key.size = 0;  // up to the "7" of "7.0"
        while (key.size < text.size() && text[key.size] != '.' && text[key.size] != ',') ++key.size;
    } else if (!is_plain_ascii(text)) {
        const std::string decoded = read_text(text, cell.spelling);
        key = {static_cast<std::uint32_t>(rows_.text().size() + decoded_keys_.size()),
               static_cast<std::uint32_t>(decoded.size())};
        decoded_keys_ += decoded;
    }
}

void LogReader::advance() {
    try {
        has_row_ = rows_.next();
        if (!has_row_) {
            if (rows_.cut()) summary_.cut_line = rows_.line();
            return;
        }
        row_ = {rows_.line()};
        unended_line_ = rows_.had_line_end() ? 0 : row_.line;
        decoded_keys_.clear();
        if (seen_.size() < columns_->size()) seen_.resize(columns_->size());
        std::array<const Cell*, role_names.size()> keys{};
        for (const Cell& cell : rows_.cells()) {
            if (std::exchange(seen_[cell.column], row_.line) == row_.line)
                fail("found the key {} twice", excerpt(columns_->name(cell.column)));
            const Role role = columns_->role(cell.column);
            if (role >= Role::field || cell.text.size == 0) continue;
            if (const Cell* other = std::exchange(keys[static_cast<int>(role)], &cell)) {
                fail("found both {} and {}; --column {}=NAME says which one is meant",
                     excerpt(columns_->name(other->column)), excerpt(columns_->name(cell.column)),
                     role_names[static_cast<int>(role)]);
            }
            const std::int64_t number = plain_number_in(cell.text.in(rows_.text()));
            if (number < 0 || role == Role::table) {
                read_key(cell, role);
            } else if (role == Role::tick) {
                row_tick_ = number;
            } else {
                row_.id = cell.text;
                row_.id_number = number;
            }
        }
        summary_.has_entities = summary_.has_entities || row_.id.size + row_.table.size > 0;
        if (keys[0] == nullptr) {
            fail("found {}, with nothing in the {}", excerpt(rows_.text()),
                 columns_->wanted(Role::tick));
        }
    } catch (const Error& error) {
        refuse(rows_.line(), error.what());
    }
}

void LogReader::add_row(TickRows& rows) {
    row_.text_start = rows.text.size();
    row_.first_cell = rows.cells.size();
    rows.text += rows_.text();
    if (!decoded_keys_.empty()) rows.text += decoded_keys_;
    bool in_order = true;
    ColumnId previous = 0;
    for (const Cell& cell : rows_.cells()) {
        const bool null = cell.text.size == 0 && cell.spelling == Spelling::json_word;
        if (null || columns_->role(cell.column) != Role::field) continue;
        in_order = in_order && previous <= cell.column;
        previous = cell.column;
        rows.cells.push_back(cell);
    }
    row_.cell_count = rows.cells.size() - row_.first_cell;
    if (!in_order) {
        std::sort(rows.cells.data() + row_.first_cell, rows.cells.data() + rows.cells.size(),
                  [](const Cell& a, const Cell& b) { return a.column < b.column; });
    }
    rows.rows.push_back(row_);
}

// After a rollback of one tick, that tick follows itself. It starts again where an entity repeats.
void LogReader::keep_last_pass(TickRows& rows) const {
    std::map<std::string, std::size_t> met;
    std::size_t start = 0;
    for (std::size_t i = 0; i < rows.rows.size(); ++i) {
        const Row& row = rows.rows[i];
        std::size_t& place =
            met[std::string(rows.table_of(row)).append(1, '\0').append(rows.id_of(row))];
        if (place > start) start = i;
        place = i + 1;
    }
    rows.rows.erase(rows.rows.begin(), rows.rows.begin() + static_cast<std::ptrdiff_t>(start));
}

void LogReader::sort_rows(TickRows& rows) const {
    const auto first_unordered = [&rows] {
        std::size_t i = 1;
        while (i < rows.rows.size() && entity_order(rows, rows.rows[i - 1], rows, rows.rows[i]) < 0)
            ++i;
        return i;
    };
    if (first_unordered() == rows.rows.size()) return;
    if (columns_->format().rollback_ticks > 0) keep_last_pass(rows);
    std::sort(rows.rows.begin(), rows.rows.end(), [&rows](const Row& a, const Row& b) {
        const int order = entity_order(rows, a, rows, b);
        return order != 0 ? order < 0 : a.line < b.line;
    });
    const std::size_t repeat = first_unordered();
    if (repeat == rows.rows.size()) return;
    const Row& row = rows.rows[repeat];
    const std::string first =
        fmt::format("tick {}, after line {}", rows.tick, rows.rows[repeat - 1].line);
    if (row.id.size == 0) {
        refuse(row.line, fmt::format("found a second row for {}, and no {} to tell them apart",
                                     first, columns_->wanted(Role::id)));
    }
    refuse(row.line,
           fmt::format("found a second row of {} for {}; --column table=NAME tells kinds of entity "
                       "apart, and --rollback N lets ticks be logged again",
                       entity_name(rows.table_of(row), rows.id_of(row)), first));
}

void LogReader::read_tick() {
    if (summary_.tick_count > 0 && row_tick_ <= summary_.last_tick) {
        refuse(
            row_.line,
            fmt::format("found tick {} after tick {}; sort the log by tick or, if the game rolls "
                        "back, give --rollback N for the most ticks that it logs again",
                        row_tick_, held_.empty() ? summary_.last_tick : held_.back().tick));
    }
    while (!held_.empty() && held_.back().tick >= row_tick_) held_.pop_back();
    if (spare_.empty()) spare_.emplace_back();
    held_.splice(held_.end(), spare_, spare_.begin());
    TickRows& rows = held_.back();
    rows.tick = row_tick_;
    rows.text.clear();
    rows.cells.clear();
    rows.rows.clear();
    for (; has_row_ && row_tick_ == rows.tick; advance()) add_row(rows);
    sort_rows(rows);
    if (!has_row_) check_roles();
}

bool LogReader::next(TickRows& rows) {
    while (has_row_ && std::ssize(held_) <= columns_->format().rollback_ticks) read_tick();
    if (held_.empty()) return false;
    std::swap(rows, held_.front());
    spare_.splice(spare_.end(), held_, held_.begin());
    if (summary_.tick_count++ == 0) summary_.first_tick = rows.tick;
    summary_.last_tick = rows.tick;
    summary_.rows += std::ssize(rows.rows);
    // So that a tick which goes back is refused before the rows around it are taken for a
    // difference.
    if (has_row_ && row_tick_ <= rows.tick) read_tick();
    return true;
}

}  // namespace ringfall::logs
