#include "lab/store/schema.hpp"

#include "core/error.hpp"

namespace ringfall::lab {
namespace {

constexpr std::int64_t application_id = 0x52464C42;  // "RFLB"
constexpr std::int64_t store_format = 1;

// Seeds are texts because SQLite's integers are signed. The shorter of two names comes first, which
// is the order of their numbers.
constexpr const char* tables_sql = R"(
CREATE TABLE origin (
    simulated INTEGER NOT NULL, name TEXT, command TEXT, scenario TEXT,
    rules_revision TEXT, bots_revision TEXT, map_hash TEXT, width REAL, height REAL,
    length_unit TEXT NOT NULL);
CREATE TABLE ranges (
    first TEXT NOT NULL, last TEXT NOT NULL, PRIMARY KEY (first, last)) WITHOUT ROWID;
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, seed TEXT, hash TEXT NOT NULL,
    agent_ticks INTEGER, starters INTEGER, duration REAL NOT NULL, outcome TEXT, first_fight REAL,
    causes TEXT NOT NULL);
CREATE INDEX matches_in_order ON matches (length(name), name);
CREATE TABLE deaths (
    match_id INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, time REAL NOT NULL,
    player TEXT, team TEXT, cause TEXT, killer TEXT, weapon TEXT, distance REAL, x REAL, y REAL,
    is_kill INTEGER NOT NULL, returned REAL, PRIMARY KEY (match_id, number)) WITHOUT ROWID;
CREATE TABLE players (
    match_id INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL,
    name TEXT, team TEXT, bot TEXT, weapon TEXT, landing TEXT, x REAL, y REAL,
    won INTEGER NOT NULL, PRIMARY KEY (match_id, number)) WITHOUT ROWID;
CREATE TABLE phases (
    match_id INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, announced REAL NOT NULL,
    x REAL NOT NULL, y REAL NOT NULL, radius REAL NOT NULL,
    PRIMARY KEY (match_id, number)) WITHOUT ROWID;
CREATE TABLE counts (
    match_id INTEGER NOT NULL REFERENCES matches, name TEXT NOT NULL, count INTEGER NOT NULL,
    PRIMARY KEY (match_id, name)) WITHOUT ROWID;
CREATE TABLE gauges (
    match_id INTEGER NOT NULL REFERENCES matches, name TEXT NOT NULL, measure TEXT NOT NULL,
    value REAL, PRIMARY KEY (match_id, name)) WITHOUT ROWID;
)";

// Release 1.0 made no such table, and passes over it.
constexpr const char* programs_sql = R"(
CREATE TABLE programs (
    bot TEXT NOT NULL, number INTEGER NOT NULL, word TEXT NOT NULL, file_hash TEXT,
    PRIMARY KEY (bot, number)) WITHOUT ROWID;
)";

std::int64_t ask_number(Database& database, const char* sql) {
    Statement question(database, sql);
    return question.next() ? question.integer(0).value_or(0) : 0;
}

Programs read_programs(Database& database) {
    Programs programs;
    if (!has_table(database, "programs")) return programs;
    for (Statement row(database, "SELECT * FROM programs ORDER BY bot, number"); row.next();)
        programs[row.text(0)].push_back({row.text(2), row.text(3)});
    return programs;
}

}  // namespace

bool is_blank(Database& database) {
    if (ask_number(database, "SELECT count(*) FROM sqlite_master") == 0) return true;
    if (ask_number(database, "PRAGMA application_id") != application_id) {
        fail("{} is not a results store: it is some other SQLite database", database.name());
    }
    const std::int64_t format = ask_number(database, "PRAGMA user_version");
    if (format != store_format) {
        fail("{} has store format {}; this Ringfall reads format {}", database.name(), format,
             store_format);
    }
    return false;
}

bool has_table(Database& database, const std::string& name) {
    return Statement(database, "SELECT 1 FROM sqlite_master WHERE name = ?").with(name).next();
}

void create_tables(Database& database, const Origin& origin) {
    database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                 application_id, store_format)
                         .c_str());
    database.execute(tables_sql);
    const auto side = [&](double length) { return origin.simulated ? length : Figure(); };
    Statement(database, "INSERT INTO origin VALUES (?, ?,  ?, ?, ?, ?, ?, ?, ?, ?)")
        .with(std::int64_t{origin.simulated}, origin.name, origin.command, origin.scenario,
              origin.rules_revision, origin.bots_revision, origin.map_hash,
              side(origin.extent.size.x), side(origin.extent.size.y),
              std::string(measure_names[static_cast<int>(origin.lengths)]))
        .next();
    database.execute(programs_sql);
    Statement add_word(database, "INSERT INTO programs VALUES (?, ?, ?, ?)");
    for (const auto& [bot, words] : origin.programs) {
        std::int64_t number = 0;
        for (const ProgramWord& word : words)
            add_word.with(bot, number++, word.text, word.file_hash).next();
    }
}

Origin read_origin(Database& database) {
    Statement row(database, "SELECT * FROM origin");
    if (!row.next()) fail("{} is damaged: its origin is missing", database.name());
    const auto side = [&](int column) { return std::max(row.real(column).value_or(1), 0.001); };
    return {.simulated = row.integer(0) == 1,
            .name = row.text(1),
            .command = row.text(2),
            .scenario = row.text(3),
            .rules_revision = row.text(4),
            .bots_revision = row.text(5),
            .map_hash = row.text(6),
            .extent = {{}, {side(7), side(8)}},
            .lengths = row.text(9) == "units" ? Measure::units : Measure::metres,
            .programs = read_programs(database)};
}

}  // namespace ringfall::lab
