#include "lab/store/reader.hpp"

#include <charconv>

#include "core/decimal.hpp"
#include "core/error.hpp"
#include "io/input_file.hpp"
#include "lab/store/schema.hpp"

namespace ringfall::lab {
namespace {

Database open_existing(const std::filesystem::path& path) {
    Database database(path, Database::Access::read, "a results store");
    // Rows are read once, so a small cache does, and hundreds of shards can be open at a time.
    database.execute("PRAGMA query_only = ON; PRAGMA cache_size = -256; BEGIN");
    if (is_blank(database)) fail("{} is not a results store: it is empty", path.string());
    return database;
}

// A square around all positions, with a margin.
Extent extent_of_positions(Database& database) {
    Statement box(database,
                  "SELECT min(x), min(y), max(x), max(y) FROM (SELECT x, y FROM deaths UNION ALL "
                  "SELECT x, y FROM players UNION ALL SELECT x, y FROM phases) WHERE y NOT NULL");
    if (!box.next() || !box.real(0)) return {};
    const Position low{*box.real(0), *box.real(1)};
    const Position high{*box.real(2), *box.real(3)};
    const double side = std::max({high.x - low.x, high.y - low.y, 1.0}) * 1.1;
    return {{(low.x + high.x - side) / 2, (low.y + high.y - side) / 2}, {side, side}};
}

Measure measure_named(const std::string& name) {
    const auto* found = std::ranges::find(measure_names, name);
    if (found == measure_names.end()) return Measure::count;
    return static_cast<Measure>(found - measure_names.begin());
}

Origin whole_origin(Database& database) {
    Origin origin = read_origin(database);
    if (!origin.simulated) {
        origin.name = database.name();
        origin.extent = extent_of_positions(database);
    }
    for (Statement row(database, "SELECT DISTINCT name FROM counts"); row.next();)
        origin.counts.push_back(row.text(0));
    for (Statement row(database, "SELECT DISTINCT name, measure FROM gauges"); row.next();)
        origin.gauges[row.text(0)] = {measure_named(row.text(1))};
    read_subjects(database, origin);
    return origin;
}

std::optional<Position> place_in(const Statement& row, int column) {
    if (!row.real(column) || !row.real(column + 1)) return std::nullopt;
    return Position{*row.real(column), *row.real(column + 1)};
}

}  // namespace

bool is_store(const std::filesystem::path& path) {
    return first_bytes(path).starts_with("SQLite format 3");
}

StoreReader::StoreReader(const std::filesystem::path& path)
    : database_(open_existing(path)),
      origin_(whole_origin(database_)),
      matches_(database_, "SELECT * FROM matches ORDER BY length(name), name"),
      deaths_(database_, "SELECT * FROM deaths WHERE match_id = ? ORDER BY number"),
      players_(database_, "SELECT * FROM players WHERE match_id = ? ORDER BY number"),
      phases_(database_, "SELECT * FROM phases WHERE match_id = ? ORDER BY number"),
      counts_(database_, "SELECT * FROM counts WHERE match_id = ?"),
      gauges_(database_, "SELECT * FROM gauges WHERE match_id = ?") {
    if (has_details(database_)) details_.emplace(database_);
}

std::vector<SeedRange> StoreReader::ranges() {
    std::vector<SeedRange> ranges;
    for (Statement row(database_, "SELECT * FROM ranges"); row.next();)
        ranges.push_back({to_seed(row.text(0)), to_seed(row.text(1))});
    return ranges;
}

std::optional<MatchRecord> StoreReader::next() {
    if (!matches_.next()) return std::nullopt;
    MatchRecord match{.name = matches_.text(1),
                      .agent_ticks = matches_.integer(4),
                      .starters = matches_.integer(5),
                      .duration = matches_.real(6).value_or(0),
                      .outcome = matches_.text(7),
                      .first_fight = matches_.real(8),
                      .lengths = origin_.lengths};
    const auto* causes = std::ranges::find(recorded_causes_names, matches_.text(9));
    match.causes = causes == recorded_causes_names.end()
                       ? Causes::none
                       : static_cast<Causes>(causes - recorded_causes_names.begin());
    // A match that people played on a server has none.
    if (origin_.simulated && !matches_.text(2).empty()) match.seed = to_seed(matches_.text(2));
    const std::string hash = matches_.text(3);
    const char* end = hash.data() + hash.size();
    if (hash.empty() || std::from_chars(hash.data(), end, match.hash, 16).ptr != end) {
        fail("{} is damaged: match {} has the hash \"{}\"", file(), match.name, hash);
    }
    read_rows(matches_.integer(0).value_or(0), match);
    return match;
}

void StoreReader::read_rows(std::int64_t id, MatchRecord& match) {
    for (Statement& row = deaths_.with(id); row.next();) {
        match.deaths.push_back({.time = row.real(2).value_or(0),
                                .player = row.text(3),
                                .team = row.text(4),
                                .cause = row.text(5),
                                .killer = row.text(6),
                                .weapon = row.text(7),
                                .distance = row.real(8),
                                .position = place_in(row, 9),
                                .is_kill = row.integer(11) == 1,
                                .returned = row.real(12)});
    }
    for (Statement& row = players_.with(id); row.next();) {
        match.players.push_back({.name = row.text(2),
                                 .team = row.text(3),
                                 .bot = row.text(4),
                                 .weapon = row.text(5),
                                 .landing_name = row.text(6),
                                 .landing = place_in(row, 7),
                                 .won = row.integer(9) == 1});
    }
    for (Statement& row = phases_.with(id); row.next();) {
        match.phases.push_back({.number = narrow(row.integer(1).value_or(0)),
                                .announced = row.real(2).value_or(0),
                                .center = place_in(row, 3).value_or(Position{}),
                                .radius = row.real(5).value_or(0)});
    }
    for (Statement& row = counts_.with(id); row.next();)
        match.counts[row.text(1)] = row.integer(2).value_or(0);
    for (Statement& row = gauges_.with(id); row.next();)
        match.gauges[row.text(1)] = {measure_named(row.text(2)), row.real(3)};
    if (details_) details_->read(id, match);
}

Seed StoreReader::to_seed(const std::string& text) const {
    const std::optional<Seed> seed = parse_unsigned(text);
    if (!seed) fail("{} is damaged: it holds the seed \"{}\"", file(), text);
    return *seed;
}

}  // namespace ringfall::lab
