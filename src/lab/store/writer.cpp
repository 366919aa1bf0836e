#include "lab/store/writer.hpp"

#include "core/decimal.hpp"
#include "core/error.hpp"
#include "io/interrupts.hpp"
#include "io/warnings.hpp"
#include "lab/store/schema.hpp"

namespace ringfall::lab {
namespace {

Database prepare_store(const std::filesystem::path& path, const Origin& origin) {
    Database database(path, Database::Access::write, "a results store");
    Transaction transaction(database);
    if (is_blank(database)) create_tables(database, origin);
    const Origin there = read_origin(database);
    const std::string reason = mismatch(there, origin);
    if (!reason.empty()) {
        fail("{} holds matches that these must not be mixed with ({}); choose another file",
             path.string(), reason);
    }
    if (there.programs.empty() && !origin.programs.empty()) {
        warn(fmt::format(
            "{} does not record the programs of its bots, so an edited one may go unnoticed",
            path.string()));
    }
    prepare_details(database, origin);
    transaction.commit();
    return database;
}

// SQLite makes an empty file before it finds that it cannot fill it.
Database open_for(const std::filesystem::path& path, const Origin& origin) {
    std::error_code unknown;
    const bool existed = std::filesystem::exists(std::filesystem::symlink_status(path, unknown));
    try {
        return prepare_store(path, origin);
    } catch (const Error&) {
        if (!existed && std::filesystem::file_size(path, unknown) == 0)
            std::filesystem::remove(path, unknown);
        throw;
    }
}

Figure x_of(const std::optional<Position>& place) {
    return place ? place->x : Figure();
}

Figure y_of(const std::optional<Position>& place) {
    return place ? place->y : Figure();
}

}  // namespace

StoreWriter::StoreWriter(const std::filesystem::path& path, const Origin& origin)
    : database_(open_for(path, origin)),
      find_(database_, "SELECT hash FROM matches WHERE name = ?"),
      add_match_(database_, "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
      add_death_(database_, "INSERT INTO deaths VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
      add_player_(database_, "INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
      add_phase_(database_, "INSERT INTO phases VALUES (?, ?, ?, ?, ?, ?)"),
      add_count_(database_, "INSERT INTO counts VALUES (?, ?, ?)"),
      add_gauge_(database_, "INSERT INTO gauges VALUES (?, ?, ?, ?)"),
      details_(database_) {}

// A finished store is one plain file. If another process has it open, the log stays for now.
StoreWriter::~StoreWriter() {
    database_.try_execute("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE");
}

void StoreWriter::use_write_ahead_log(bool wanted) {
    const char* sql = wanted ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = DELETE";
    if (database_.try_execute(sql)) database_.execute("PRAGMA synchronous = NORMAL");
}

void StoreWriter::expect(SeedRange range) {
    Statement(database_, "INSERT OR IGNORE INTO ranges VALUES (?, ?)")
        .with(std::to_string(range.first), std::to_string(range.last))
        .next();
}

bool StoreWriter::has(const std::string& name) {
    const bool found = find_.with(name).next();
    find_.reset();
    return found;
}

std::uint64_t StoreWriter::count_of(const SeedPlan& seeds) {
    std::uint64_t count = 0;
    for (Statement row(database_, "SELECT seed FROM matches"); row.next();) {
        const std::optional<Seed> seed = parse_unsigned(row.text(0));
        if (seed && seeds.contains(*seed)) ++count;
    }
    return count;
}

std::optional<std::pair<Seed, std::string>> StoreWriter::any_match() {
    Statement row(database_, "SELECT seed, hash FROM matches WHERE seed <> '' LIMIT 1");
    const std::optional<Seed> seed = row.next() ? parse_unsigned(row.text(0)) : std::nullopt;
    if (!seed) return std::nullopt;
    return std::pair(*seed, row.text(1));
}

bool StoreWriter::add(const MatchRecord& match) {
    Transaction transaction(database_);
    const std::string hash = to_hex(match.hash);
    if (find_.with(match.name).next()) {
        const bool same = find_.text(0) == hash;
        find_.reset();
        if (same) return false;
        fail("{} already holds a match called \"{}\", and it differs from this one; {}",
             database_.name(), match.name,
             match.seed ? "another build played it" : "use another store, or import with --prefix");
    }
    add_match_
        .with(match.name, match.seed ? std::to_string(*match.seed) : "", hash, match.agent_ticks,
              match.starters, match.duration, match.outcome, match.first_fight,
              std::string(recorded_causes_names[static_cast<int>(match.causes)]))
        .next();
    const std::int64_t id = database_.last_row_id();
    std::int64_t number = 0;
    for (const Death& death : match.deaths) {
        add_death_
            .with(id, number++, death.time, death.player, death.team, death.cause, death.killer,
                  death.weapon, death.distance, x_of(death.position), y_of(death.position),
                  std::int64_t{death.is_kill}, death.returned)
            .next();
    }
    number = 0;
    for (const Player& player : match.players) {
        add_player_
            .with(id, number++, player.name, player.team, player.bot, player.weapon,
                  player.landing_name, x_of(player.landing), y_of(player.landing),
                  std::int64_t{player.won})
            .next();
    }
    for (const Phase& phase : match.phases) {
        add_phase_
            .with(id, std::int64_t{phase.number}, phase.announced, phase.center.x, phase.center.y,
                  phase.radius)
            .next();
    }
    for (const auto& [name, count] : match.counts) add_count_.with(id, name, count).next();
    for (const auto& [name, gauge] : match.gauges) {
        const std::string measure(measure_names[static_cast<int>(gauge.measure)]);
        add_gauge_.with(id, name, measure, gauge.value).next();
    }
    details_.add(id, match);
    transaction.commit();
    return true;
}

void add_all_or_nothing(const std::filesystem::path& path, const Origin& origin,
                        const std::function<void(StoreWriter&)>& add) {
    std::error_code unknown;
    const bool is_new = !std::filesystem::exists(std::filesystem::symlink_status(path, unknown));
    const std::string journal = path.string() + "-journal";
    std::optional<RemoveOnInterrupt> unwanted_store;
    std::optional<RemoveOnInterrupt> unwanted_journal;
    if (is_new && !path.empty()) {
        unwanted_store.emplace(path);
        unwanted_journal.emplace(journal);
    }
    try {
        StoreWriter store(path, origin);
        Transaction transaction(store.database());
        add(store);
        transaction.commit();
    } catch (...) {
        if (unwanted_store) std::filesystem::remove(path, unknown);
        if (unwanted_journal) std::filesystem::remove(journal, unknown);
        throw;
    }
}

}  // namespace ringfall::lab
