#include "export/store_sheets.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "export/sheet_database.hpp"
#include "lab/store/reader.hpp"

namespace ringfall {
namespace {

struct StoredColumn {
    std::string name;
    std::string type;
};

std::vector<std::string> tables_of_matches(Database& database) {
    std::vector<std::string> tables{"matches"};
    Statement rows(database,
                   "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c "
                   "WHERE t.type = 'table' AND c.name = 'match_id' ORDER BY t.rowid");
    while (rows.next()) tables.push_back(rows.text(0));
    return tables;
}

std::vector<StoredColumn> columns_of(Database& database, const std::string& table) {
    std::vector<StoredColumn> columns;
    Statement rows(database, "SELECT name, type FROM pragma_table_info(?) ORDER BY cid");
    for (rows.with(table); rows.next();) {
        const std::string name = rows.text(0);
        if (name != (table == "matches" ? "id" : "match_id"))
            columns.push_back({name, rows.text(1)});
    }
    return columns;
}

Json stored_value(const Statement& row, int index, std::string_view type) {
    if (type == "INTEGER") return row.integer(index) ? Json(*row.integer(index)) : Json();
    if (type == "REAL") return row.real(index) ? Json(*row.real(index)) : Json();
    const std::string text = row.text(index);
    return text.empty() ? Json() : Json(text);
}

void write_stored_table(Database& database, const std::string& table, const SheetSink& open) {
    std::vector<StoredColumn> columns = columns_of(database, table);
    std::string source = sql_name(table);
    if (table == "standings") {  // which has only its players' numbers
        columns.push_back({"player", "TEXT"});
        source +=
            " JOIN (SELECT match_id, number, name AS player FROM players) USING (match_id, number)";
    }
    Sheet sheet{.name = table, .columns = {"match"}, .main = table == "deaths"};
    std::string selection = "NULL";
    for (const StoredColumn& column : columns) {
        sheet.columns.push_back(column.name);
        selection += ", " + sql_name(column.name);
        if (column.type == "TEXT" && (column.name == "player" || column.name == "killer"))
            sheet.agent_columns.push_back(column.name);
    }
    RowContext context;
    const RowSink sink = with_seed_and_teams(open, context)(sheet);
    if (!sink) return;

    const std::string sql = fmt::format("SELECT {} FROM {} WHERE {} = ?", selection, source,
                                        table == "matches" ? "id" : "match_id");
    Statement rows(database, sql.c_str());
    Statement players(database,
                      "SELECT name, team FROM players WHERE match_id = ? AND team NOTNULL");
    Statement matches(database, "SELECT id, name, seed FROM matches ORDER BY length(name), name");
    while (matches.next()) {
        context = {stored_value(matches, 2, "TEXT")};
        for (players.with(matches.integer(0)); !sheet.agent_columns.empty() && players.next();)
            context.teams[players.text(0)] = players.text(1);
        for (rows.with(matches.integer(0)); rows.next();) {
            SheetRow row{matches.text(1)};
            for (int i = 0; i < std::ssize(columns); ++i)
                row.push_back(stored_value(rows, i + 1, columns[i].type));
            sink(row);
        }
    }
}

}  // namespace

void write_store_sheets(const std::filesystem::path& path, const SheetSink& sink) {
    const lab::StoreReader checked(path);
    Database database(path, Database::Access::read, "a results store");
    database.execute("BEGIN");  // so that all tables show the same matches of a running batch
    for (const std::string& table : tables_of_matches(database))
        write_stored_table(database, table, sink);
}

}  // namespace ringfall
