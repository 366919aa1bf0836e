#include "export/sheet_database.hpp"

#include <sqlite3.h>

#include "io/text.hpp"

namespace ringfall {
namespace {

// The names come from the replay, so they are anyone's text.
std::string sql_name(std::string_view name) {
    std::string quoted = "\"";
    for (const char letter : printable(name)) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

int bind_value(sqlite3_stmt* statement, int index, const Json& value) {
    if (value.is_null()) return sqlite3_bind_null(statement, index);
    if (value.is_boolean()) return sqlite3_bind_int(statement, index, value.get<bool>() ? 1 : 0);
    if (value.is_number_integer())
        return sqlite3_bind_int64(statement, index, value.get<std::int64_t>());
    if (value.is_number()) return sqlite3_bind_double(statement, index, value.get<double>());
    const auto& text = value.get_ref<const std::string&>();
    return sqlite3_bind_text64(statement, index, text.data(), text.size(), nullptr, SQLITE_UTF8);
}

}  // namespace

SheetDatabase::SheetDatabase() : handle_(nullptr, sqlite3_close_v2), image_(nullptr, sqlite3_free) {
    sqlite3* handle = nullptr;
    const int status = sqlite3_open(":memory:", &handle);
    handle_.reset(handle);
    require(status == SQLITE_OK);
    execute("BEGIN");
}

RowSink SheetDatabase::open(const Sheet& sheet) {
    std::vector<std::string> columns;
    columns.reserve(sheet.columns.size());
    for (const std::string& column : sheet.columns) columns.push_back(sql_name(column));
    execute(fmt::format("CREATE TABLE {} ({})", sql_name(sheet.name), joined(columns)));

    const std::vector<std::string> marks(columns.size(), "?");
    const std::string sql =
        fmt::format("INSERT INTO {} VALUES ({})", sql_name(sheet.name), joined(marks));
    sqlite3_stmt* prepared = nullptr;
    require(sqlite3_prepare_v2(handle_.get(), sql.c_str(), -1, &prepared, nullptr) == SQLITE_OK);
    const std::shared_ptr<sqlite3_stmt> insert(prepared, sqlite3_finalize);
    return [this, insert](const SheetRow& row) {
        for (int i = 0; i < std::ssize(row); ++i) {
            require(bind_value(insert.get(), i + 1, row[i]) == SQLITE_OK);
        }
        require(sqlite3_step(insert.get()) == SQLITE_DONE);
        sqlite3_reset(insert.get());
    };
}

std::string_view SheetDatabase::finish() {
    execute("COMMIT");
    sqlite3_int64 size = 0;
    image_.reset(sqlite3_serialize(handle_.get(), "main", &size, 0));
    if (!image_) throw std::bad_alloc();
    return {static_cast<const char*>(image_.get()), static_cast<std::size_t>(size)};
}

void SheetDatabase::execute(const std::string& sql) const {
    require(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK);
}

void SheetDatabase::require(bool succeeded) const {
    if (!succeeded) fail("cannot build the database: {}", sqlite3_errmsg(handle_.get()));
}

}  // namespace ringfall
