#include "lab/import/log.hpp"

#include <set>

#include "core/error.hpp"
#include "io/text.hpp"
#include "lab/import/json_rows.hpp"
#include "lab/import/log_names.hpp"
#include "lab/import/times.hpp"
#include "lab/import/values.hpp"
#include "lab/metrics/expect.hpp"

namespace ringfall::lab {
namespace {

// Anything later is far likelier to be another unit than a real match.
constexpr double latest_logged_time = 4 * 3600;

// For a word that is not known. It is reported as "other", but may well be a kill.
constexpr std::string_view strange_cause = "?";
constexpr std::size_t most_cached_words = 10'000;

struct MatchRow {
    std::string_view match;
    std::uint32_t row = 0;
    std::uint32_t first_row = 0;  // of its match
};

// "a, b, ...".
std::string first_few(std::vector<std::string> words) {
    constexpr std::size_t most_named = 12;
    if (words.size() > most_named) words[most_named - 1] = "...";
    words.resize(std::min(words.size(), most_named));
    return joined(words);
}

// Of deaths in order of time, those that repeat an earlier one's player and time.
std::size_t erase_repeats(std::vector<Death>& deaths) {
    std::set<std::string> players;  // who died at `time`
    double time = -1;
    std::size_t kept = 0;
    for (Death& death : deaths) {
        if (std::exchange(time, death.time) != death.time) players.clear();
        if (!death.player.empty() && !players.insert(death.player).second) continue;
        if (&death != &deaths[kept]) deaths[kept] = std::move(death);
        ++kept;
    }
    const std::size_t repeats = deaths.size() - kept;
    deaths.resize(kept);
    return repeats;
}

struct LogReader {
    const LogColumns& columns;
    const LogNames& names;
    const LogFormat& format;

    std::map<std::string, std::string, std::less<>> causes_of_words;  // a cache
    std::set<std::string> strange_causes;
    std::set<std::string> doubts;
    int rows_without_time = 0;
    std::size_t repeated_rows = 0;
    bool starters_unknown = false;

    std::string_view match_name(std::size_t row) const {
        std::string_view name = columns.cell(row, Role::match);
        // A table with a gap in a column of numbers writes the others as decimals.
        if (name.ends_with(".0") && parse_figure(name)) name.remove_suffix(2);
        if (name.empty()) columns.refuse(row, Role::match, "the match's name, in every row");
        if (name.find("E+") != std::string::npos &&
            (parse_number(name, '.') || parse_number(name, ','))) {
            columns.refuse(row, Role::match, "the whole name; a spreadsheet has rounded this one");
        }
        return name;
    }

    // The rows with a death, those of each match together, in the order in which matches appear.
    // Sorting takes a few bytes a row, where a map of names would take a hundred a match.
    std::vector<MatchRow> rows_by_match() {
        std::vector<MatchRow> rows;
        rows.reserve(columns.sheet().row_count());
        for (std::uint32_t row = 0; row < columns.sheet().row_count(); ++row) {
            if (names.is_total(row)) continue;
            if (columns.text(row, Role::time).empty()) {
                ++rows_without_time;
            } else {
                rows.push_back({match_name(row), row});
            }
        }
        std::ranges::sort(rows, {}, [](const MatchRow& r) { return std::pair(r.match, r.row); });
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const bool goes_on = i > 0 && rows[i].match == rows[i - 1].match;
            rows[i].first_row = goes_on ? rows[i - 1].first_row : rows[i].row;
        }
        std::ranges::sort(rows, {},
                          [](const MatchRow& r) { return std::pair(r.first_row, r.row); });
        return rows;
    }

    Figure time_of(std::size_t row, Role role) const {
        const Figure time = columns.seconds(row, role);
        if (!time) return time;
        const double start = role == Role::time ? columns.seconds(row, Role::start).value_or(0) : 0;
        if (*time < start || *time - start > latest_logged_time) {
            columns.refuse(row, role,
                           "up to 4 hours from the match's start; see --time-unit, or "
                           "--column start=NAME for times of day");
        }
        return std::round((*time - start) * 1000) / 1000;
    }

    void doubt_start(std::size_t row) {
        const std::string_view start = columns.text(row, Role::start);
        const std::optional<Timestamp> began = read_timestamp(start);
        if (!began && std::ranges::count(start, ':') == 1 &&
            columns.seconds(row, Role::start) > 0.0)
            doubts.emplace(
                "a start such as 17:00 counts as minutes and seconds; for a time of day, write "
                "17:00:00");
        if (!began) return;
        const std::optional<Timestamp> died = read_timestamp(columns.text(row, Role::time));
        if (died && died->has_zone != began->has_zone)
            doubts.emplace(
                "of start and time only one has a time zone, so the other counts as UTC");
    }

    // Spreadsheets count time in days, and take a typed 12:34 for hours and minutes.
    void doubt_length(std::span<const MatchRow> rows, double duration) {
        if (duration > 0 && duration < 1)
            doubts.emplace(
                "a match lasts under a second; if times are a spreadsheet's days, give --time-unit "
                "86400");
        const auto is_whole_minute = [&](const MatchRow& entry) {
            const std::string_view time = columns.text(entry.row, Role::time);
            return time.ends_with(":00") && std::ranges::count(time, ':') == 2 &&
                   columns.text(entry.row, Role::start).empty();
        };
        if (duration >= 3600 && std::ranges::all_of(rows, is_whole_minute))
            doubts.emplace(
                "all times of a match end in :00; a spreadsheet may have turned M:SS into H:MM:00");
    }

    // Empty for a word that says nothing.
    std::string cause_of(std::string_view word) {
        if (const auto known = causes_of_words.find(word); known != causes_of_words.end())
            return known->second;
        const std::string folded = folded_name(word);
        if (word.empty() || folded == "unknown") return {};
        const auto mapped = format.causes.find(folded);
        std::string cause(mapped != format.causes.end() ? mapped->second : usual_cause(word));
        if (cause.empty() && format.causes.contains("*")) cause = format.causes.at("*");
        if (cause.empty()) cause = strange_cause;
        if (causes_of_words.size() == most_cached_words) return cause;
        if (cause == strange_cause) strange_causes.emplace(word);
        return causes_of_words[std::string(word)] = cause;
    }

    void read_cause(std::size_t row, Death& death) {
        const std::string_view word = columns.text(row, Role::cause);
        death.cause = cause_of(word);
        // Some logs name the zone or the fall as the killer too.
        const bool by_world = death.cause == "zone" || death.cause == "other";
        if (by_world && !death.killer.empty() &&
            (usual_cause(death.killer) == death.cause || lower_case(death.killer) == "world")) {
            death.killer.clear();
        }
        const bool red_zone = death.cause == "explosion" && folded_name(word) == "redzone";
        death.is_kill = counts_as_kill(death) && !(red_zone && death.killer.empty());
        if (death.cause == strange_cause) death.cause = "other";
    }

    void read_match_facts(std::size_t row, MatchRecord& match) const {
        match.duration = std::max(match.duration, time_of(row, Role::duration).value_or(0));
        const Figure players = columns.number(row, Role::players);
        if (!players) return;
        if (*players < 1 || *players != std::floor(*players) ||
            match.starters.value_or(std::llround(*players)) != std::llround(*players)) {
            columns.refuse(row, Role::players, "how many started, the same in all rows of a match");
        }
        match.starters = std::llround(*players);
    }

    Death read_death(std::size_t row) {
        Death death{.time = *time_of(row, Role::time),
                    .player = names.player(row),
                    .team = std::string(columns.cell(row, Role::team)),
                    .killer = names.killer(row),
                    .weapon = std::string(columns.text(row, Role::weapon)),
                    .distance = columns.metres(row, Role::distance)};
        if (death.distance < 0.0) death.distance.reset();  // -1 often stands for none
        const Figure x = columns.metres(row, Role::x);
        const Figure y = columns.metres(row, Role::y);
        if (x && y) death.position = {*x, *y};
        read_cause(row, death);
        return death;
    }

    MatchRecord read_match(std::span<const MatchRow> rows) {
        MatchRecord match{.name = std::string(rows[0].match), .causes = Causes::none};
        if (is_missing_word(match.name))
            doubts.insert(match.name + " counts as the name of a match");
        doubt_start(rows[0].row);
        match.deaths.reserve(rows.size());
        for (const MatchRow& entry : rows) {
            match.deaths.push_back(read_death(entry.row));
            read_match_facts(entry.row, match);
            if (!match.deaths.back().cause.empty()) match.causes = Causes::all;
        }
        sort_deaths(match.deaths);
        repeated_rows += erase_repeats(match.deaths);
        infer_returns(match.deaths);
        match.duration = std::max(match.duration, match.deaths.back().time);
        doubt_length(rows, match.duration);
        const std::int64_t out = std::ranges::count(match.deaths, Figure(), &Death::returned);
        if (!match.starters) match.starters = format.players;
        if (!match.starters && format.survivors) match.starters = out + *format.survivors;
        if (match.starters && *match.starters < out) {
            fail("match {}: found {} dead of {} players", match.name, out, *match.starters);
        }
        starters_unknown |= !match.starters;
        return match;
    }

    void add_notes(std::vector<std::string>& notes) const {
        if (const std::vector<std::string> unused = columns.unused(); !unused.empty())
            notes.push_back("columns not used (see --column): " + first_few(unused));
        if (rows_without_time > 0)
            notes.push_back(fmt::format("rows left out for having no time: {}", rows_without_time));
        if (repeated_rows > 0)
            notes.push_back(fmt::format("rows left out for repeating a death: {}", repeated_rows));
        names.add_notes(notes);
        notes.insert(notes.end(), doubts.begin(), doubts.end());
        if (!strange_causes.empty()) {
            notes.push_back("causes counted as \"other\" (see --cause): " +
                            first_few({strange_causes.begin(), strange_causes.end()}));
        }
        if (starters_unknown)
            notes.emplace_back("the alive curve is unknown without --players or --survivors");
    }
};

}  // namespace

void read_log(std::string_view text, const LogFormat& format, std::vector<std::string>& notes,
              const MatchSink& sink) {
    const auto is_header = [&](const SheetCells& cells) {
        return LogColumns::is_header(cells, format);
    };
    const Sheet sheet = is_json(text) ? read_json_rows(text) : read_csv(text, is_header);
    const LogColumns columns(sheet, format);
    const LogNames names(columns);
    LogReader reader{columns, names, format};
    const std::vector<MatchRow> rows = reader.rows_by_match();
    if (rows.empty()) fail("found no deaths");
    for (auto first = rows.begin(), end = first; first != rows.end(); first = end) {
        while (end != rows.end() && end->first_row == first->first_row) ++end;
        sink(reader.read_match({first, end}));
    }
    reader.add_notes(notes);
}

}  // namespace ringfall::lab
