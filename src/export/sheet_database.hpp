#pragma once

#include "export/sheet.hpp"
#include "sqlite/database.hpp"

namespace ringfall {

// Quoted for SQL. The names come from a file, so they are anyone's text.
std::string sql_name(std::string_view name);

// Sheets as the tables of an SQLite database.
class SheetDatabase {
public:
    // The file is empty or absent, and is of no use unless finish() returns.
    explicit SheetDatabase(const std::filesystem::path& path);

    RowSink open(const Sheet& sheet);
    void finish();

private:
    Database database_;
};

}  // namespace ringfall
