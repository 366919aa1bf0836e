#pragma once

#include "export/sheets.hpp"

struct sqlite3;

namespace ringfall {

// Sheets as the tables of an SQLite database. It is built in memory, so that no journal or
// half-written file can be left behind.
class SheetDatabase {
public:
    SheetDatabase();

    RowSink open(const Sheet& sheet);

    // The bytes of the database's file, valid while this object lives.
    std::string_view finish();

private:
    void execute(const std::string& sql) const;
    void require(bool succeeded) const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
    std::unique_ptr<void, void (*)(void*)> image_;
};

}  // namespace ringfall
