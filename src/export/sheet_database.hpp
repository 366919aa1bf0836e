#pragma once

#include "export/sheets.hpp"
#include "sqlite/database.hpp"

namespace ringfall {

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
