#include "lab/store/details.hpp"

#include "lab/metrics/breakdowns/breakdowns.hpp"
#include "lab/store/schema.hpp"

namespace ringfall::lab {
namespace {

constexpr const char* details_sql = R"(
CREATE TABLE IF NOT EXISTS standings (
    match_id INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, skill TEXT, entry TEXT,
    placement INTEGER NOT NULL, kills INTEGER, survival_time REAL NOT NULL,
    PRIMARY KEY (match_id, number)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS guns (
    match_id INTEGER NOT NULL REFERENCES matches, weapon TEXT NOT NULL, pickers INTEGER,
    bullets INTEGER, hits INTEGER, PRIMARY KEY (match_id, weapon)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS takedowns (
    match_id INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, weapon TEXT NOT NULL,
    time_to_kill REAL NOT NULL, PRIMARY KEY (match_id, number)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS place_counts (
    match_id INTEGER NOT NULL REFERENCES matches, place TEXT NOT NULL, landings INTEGER NOT NULL,
    early_deaths INTEGER NOT NULL, winners INTEGER NOT NULL, pickups INTEGER NOT NULL,
    final_circles INTEGER, PRIMARY KEY (match_id, place)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS fight_counts (
    match_id INTEGER PRIMARY KEY REFERENCES matches, fights INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS fights (
    match_id INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, first_hit REAL NOT NULL,
    last_hit REAL NOT NULL, teams INTEGER NOT NULL, distance REAL,
    PRIMARY KEY (match_id, number)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS places (name TEXT PRIMARY KEY, land_share REAL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS ideal_kills (
    number INTEGER PRIMARY KEY, weapon TEXT NOT NULL, armour TEXT NOT NULL, distance REAL NOT NULL,
    shots INTEGER, time REAL);
)";

std::set<std::string> texts_of(Database& database, const char* sql) {
    std::set<std::string> texts;
    for (Statement row(database, sql); row.next();) texts.insert(row.text(0));
    texts.erase("");
    return texts;
}

IdealKill ideal_kill_in(const Statement& row) {
    const auto ten_thousandths = [&](int column) {
        return std::llround(std::clamp(row.real(column).value_or(0), 0.0, 1e9) * one);
    };
    IdealKill kill{row.text(1), row.text(2),
                   narrow(std::min<std::int64_t>(ten_thousandths(3), INT32_MAX)), row.integer(4)};
    if (row.real(5)) kill.time = ten_thousandths(5);
    return kill;
}

}  // namespace

void prepare_details(Database& database, const Origin& origin) {
    database.execute(details_sql);
    Statement add_place(database, "INSERT OR IGNORE INTO places VALUES (?, ?)");
    for (const auto& [name, land_share] : origin.places) add_place.with(name, land_share).next();
    Statement add_kill(database, "INSERT OR IGNORE INTO ideal_kills VALUES (?, ?, ?, ?, ?, ?)");
    std::int64_t number = 0;
    for (const IdealKill& kill : origin.ideal_kills) {
        add_kill
            .with(number++, kill.gun, kill.armour, in_metres(kill.range), kill.shots,
                  seconds_of(kill))
            .next();
    }
}

bool has_details(Database& database) {
    return has_table(database, "standings");
}

void read_subjects(Database& database, Origin& origin) {
    origin.traits["bot"] = texts_of(database, "SELECT DISTINCT bot FROM players");
    if (!has_details(database)) return;
    origin.traits["skill"] = texts_of(database, "SELECT DISTINCT skill FROM standings");
    origin.traits["group"] = texts_of(database, "SELECT DISTINCT entry FROM standings");
    origin.guns = texts_of(database, "SELECT DISTINCT weapon FROM guns");
    for (Statement row(database, "SELECT * FROM places"); row.next();)
        origin.places[row.text(0)] = row.real(1);
    for (const std::string& name : texts_of(database, "SELECT DISTINCT place FROM place_counts"))
        origin.places.try_emplace(name);
    for (Statement row(database, "SELECT * FROM ideal_kills ORDER BY number"); row.next();)
        origin.ideal_kills.push_back(ideal_kill_in(row));
}

DetailWriter::DetailWriter(Database& database)
    : add_standing_(database, "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?)"),
      add_gun_(database, "INSERT INTO guns VALUES (?, ?, ?, ?, ?)"),
      add_takedown_(database, "INSERT INTO takedowns VALUES (?, ?, ?, ?)"),
      add_place_(database, "INSERT INTO place_counts VALUES (?, ?, ?, ?, ?, ?, ?)"),
      add_fight_count_(database, "INSERT INTO fight_counts VALUES (?, ?)"),
      add_fight_(database, "INSERT INTO fights VALUES (?, ?, ?, ?, ?, ?)") {}

void DetailWriter::add(std::int64_t match_id, const MatchRecord& match) {
    for (std::int64_t number = 0; number < std::ssize(match.players); ++number) {
        const Player& player = match.players[number];
        if (!player.standing) continue;
        const auto& [placement, kills, survival_time] = *player.standing;
        add_standing_
            .with(match_id, number, player.skill, player.group, placement, kills, survival_time)
            .next();
    }
    std::int64_t number = 0;
    for (const auto& [name, gun] : match.guns) {
        add_gun_.with(match_id, name, gun.pickers, gun.bullets, gun.hits).next();
        for (const double time : gun.times_to_kill)
            add_takedown_.with(match_id, number++, name, time).next();
    }
    for (const auto& [name, place] : match.places) {
        add_place_
            .with(match_id, name, place.landings, place.early_deaths, place.winners, place.pickups,
                  place.final_circles)
            .next();
    }
    if (!match.fights) return;
    add_fight_count_.with(match_id, std::int64_t{std::ssize(*match.fights)}).next();
    number = 0;
    for (const Fight& fight : *match.fights)
        add_fight_.with(match_id, number++, fight.start, fight.end, fight.teams, fight.distance)
            .next();
}

DetailReader::DetailReader(Database& database)
    : standings_(database, "SELECT * FROM standings WHERE match_id = ?"),
      guns_(database, "SELECT * FROM guns WHERE match_id = ?"),
      takedowns_(database, "SELECT * FROM takedowns WHERE match_id = ? ORDER BY number"),
      places_(database, "SELECT * FROM place_counts WHERE match_id = ?"),
      fight_counts_(database, "SELECT * FROM fight_counts WHERE match_id = ?"),
      fights_(database, "SELECT * FROM fights WHERE match_id = ? ORDER BY number") {}

void DetailReader::read(std::int64_t match_id, MatchRecord& match) {
    for (Statement& row = standings_.with(match_id); row.next();) {
        const std::int64_t number = row.integer(1).value_or(-1);
        if (number < 0 || number >= std::ssize(match.players)) continue;
        Player& player = match.players[number];
        player.skill = row.text(2);
        player.group = row.text(3);
        player.standing = {row.integer(4).value_or(1), row.real(5), row.real(6).value_or(0)};
    }
    for (Statement& row = guns_.with(match_id); row.next();)
        match.guns[row.text(1)] = {row.integer(2), row.integer(3), row.integer(4)};
    for (Statement& row = takedowns_.with(match_id); row.next();)
        match.guns[row.text(2)].times_to_kill.push_back(row.real(3).value_or(0));
    for (Statement& row = places_.with(match_id); row.next();) {
        const auto count = [&row](int column) { return row.integer(column).value_or(0); };
        match.places[row.text(1)] = {count(2), count(3), count(4), count(5), row.integer(6)};
    }
    for (Statement& row = fight_counts_.with(match_id); row.next();) match.fights.emplace();
    if (!match.fights) return;
    for (Statement& row = fights_.with(match_id); row.next();) {
        match.fights->push_back({row.real(2).value_or(0), row.real(3).value_or(0),
                                 row.integer(4).value_or(2), row.real(5)});
    }
}

}  // namespace ringfall::lab
