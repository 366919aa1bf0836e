#pragma once

#include "export/sheets.hpp"
#include "sqlite/database.hpp"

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
    Database database_{"the exported database"};
};

}  // namespace ringfall
