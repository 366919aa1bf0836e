#include "export/sheet_database.hpp"

#include <fmt/format.h>

#include "io/text.hpp"

namespace ringfall {
namespace {

void bind_value(Statement& statement, int index, const Json& value) {
    if (value.is_boolean()) {
        statement.bind(index, std::int64_t{value.get<bool>()});
    } else if (value.is_number_integer()) {
        statement.bind(index, value.get<std::int64_t>());
    } else if (value.is_number()) {
        statement.bind(index, value.get<double>());
    } else if (!value.is_null()) {
        statement.bind_text(index, value.get_ref<const std::string&>());
    }
}

}  // namespace

std::string sql_name(std::string_view name) {
    std::string quoted = "\"";
    for (const char letter : printable(name)) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

SheetDatabase::SheetDatabase(const std::filesystem::path& path)
    : database_(path, Database::Access::write, "an exported database") {
    // Nobody sees the file before it is whole, so it needs no journal.
    database_.execute("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN");
}

RowSink SheetDatabase::open(const Sheet& sheet) {
    std::vector<std::string> columns;
    columns.reserve(sheet.columns.size());
    for (const std::string& column : sheet.columns) columns.push_back(sql_name(column));
    database_.execute(
        fmt::format("CREATE TABLE {} ({})", sql_name(sheet.name), joined(columns)).c_str());

    const std::vector<std::string> marks(columns.size(), "?");
    const std::string sql =
        fmt::format("INSERT INTO {} VALUES ({})", sql_name(sheet.name), joined(marks));
    return [insert = std::make_shared<Statement>(database_, sql.c_str())](const SheetRow& row) {
        insert->reset();
        for (int i = 0; i < std::ssize(row); ++i) bind_value(*insert, i + 1, row[i]);
        insert->next();
    };
}

void SheetDatabase::finish() {
    database_.execute("COMMIT");
}

}  // namespace ringfall
