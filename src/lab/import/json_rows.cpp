#include "lab/import/json_rows.hpp"

#include <sstream>

#include "core/error.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"
#include "lab/import/json_list.hpp"
#include "lab/import/values.hpp"

namespace ringfall::lab {
namespace {

constexpr std::size_t max_json_columns = 1000;

void add_json_cell(Sheet& sheet, SheetCells& cells, const std::string& name, const Json& value) {
    if (value.is_structured()) {
        for (const auto& item : value.items())
            add_json_cell(sheet, cells, name.empty() ? item.key() : name + "." + item.key(),
                          item.value());
        return;
    }
    const std::size_t column = std::ranges::find(sheet.header, name) - sheet.header.begin();
    if (column == max_json_columns) fail("found over {} different keys", max_json_columns);
    if (column == sheet.header.size()) sheet.header.push_back(name);
    cells.resize(std::max(cells.size(), column + 1));
    cells[column] = value.is_null() ? "" : cell_value(plain_text(value));
}

void add_json_row(Sheet& sheet, std::size_t line, const Json& object) {
    if (!object.is_object()) fail("found {}; allowed: an object for each death", describe(object));
    SheetCells cells;
    add_json_cell(sheet, cells, "", object);
    sheet.add_row(line, cells);
    check_sheet_size(sheet.row_count(), sheet.row_count() * sheet.header.size());
}

bool is_remark(std::string_view line) {
    return line.starts_with('#') || line.starts_with("//") || line.starts_with("```");
}

}  // namespace

bool is_json(std::string_view text) {
    for (text = json_start(text); is_remark(text);)
        text = json_start(text.substr(std::min(text.find('\n'), text.size())));
    return json_start(text.substr(text.starts_with('[') ? 1 : 0)).starts_with('{');
}

Sheet read_json_rows(std::string_view text) {
    Sheet sheet;
    if (json_start(text).starts_with('[')) {
        std::stringbuf list{std::string(text)};
        for_each_entry(
            list, [&](const Json& object) { add_json_row(sheet, sheet.row_count() + 1, object); });
        return sheet;
    }
    for (std::size_t at = 0, line = 1; at < text.size(); ++line) {
        const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
        const std::string_view row = trimmed(text.substr(at, end - at));
        at = end + (text.substr(end, 2) == "\r\n" ? 2 : 1);
        try {
            if (!row.empty() && !is_remark(row)) add_json_row(sheet, line, parse_json_text(row));
        } catch (const Error& error) {
            std::string_view reason = error.what();
            if (reason.starts_with("line 1, ")) reason.remove_prefix(reason.find("column"));
            fail("line {}: {}", line, reason);
        }
    }
    return sheet;
}

}  // namespace ringfall::lab
