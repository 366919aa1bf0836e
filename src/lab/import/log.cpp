#include "lab/import/log.hpp"

#include <set>

#include "core/error.hpp"
#include "io/text.hpp"
#include "lab/import/json_rows.hpp"
#include "lab/import/log_columns.hpp"
#include "lab/import/values.hpp"
#include "lab/metrics/expect.hpp"

namespace ringfall::lab {
namespace {

// Anything later is far likelier to be another unit than a real match.
constexpr double latest_logged_time = 4 * 3600;

struct LogReader {
    const LogColumns& columns;
    const LogFormat& format;

    std::vector<MatchRecord> matches;
    std::map<std::string, std::size_t> index_of;
    std::set<std::tuple<std::string, std::string, double>> seen;
    std::set<std::string> strange_causes;
    int rows_without_time = 0;
    int repeated_rows = 0;

    MatchRecord& match_of(const Sheet::Row& row) {
        std::string name = columns.text(row, Role::match);
        // A table with a gap in a column of numbers writes the others as decimals.
        if (name.ends_with(".0") && parse_figure(name)) name.resize(name.size() - 2);
        if (name.empty()) columns.refuse(row, Role::match, "the match's name, in every row");
        if (name.find("E+") != std::string::npos &&
            (parse_number(name, '.') || parse_number(name, ','))) {
            columns.refuse(row, Role::match, "the whole name; a spreadsheet has rounded this one");
        }
        const auto [entry, is_new] = index_of.try_emplace(name, matches.size());
        if (is_new) matches.push_back({.name = name, .causes = Causes::none});
        return matches[entry->second];
    }

    Figure time_of(const Sheet::Row& row, Role role) const {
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

    void read_cause(const Sheet::Row& row, Death& death) {
        const std::string word = columns.text(row, Role::cause);
        if (word.empty() || folded_name(word) == "unknown") return;
        const auto mapped = format.causes.find(folded_name(word));
        death.cause = mapped != format.causes.end() ? mapped->second : usual_cause(word);
        if (death.cause.empty() && format.causes.contains("*")) death.cause = format.causes.at("*");
        death.is_kill = counts_as_kill(death);
        if (!death.cause.empty()) return;
        death.cause = "other";
        strange_causes.insert(word);
    }

    void read_match_facts(const Sheet::Row& row, MatchRecord& match) const {
        match.duration = std::max(match.duration, time_of(row, Role::duration).value_or(0));
        const Figure players = columns.number(row, Role::players);
        if (!players) return;
        if (*players < 1 || *players != std::floor(*players) ||
            match.starters.value_or(std::llround(*players)) != std::llround(*players)) {
            columns.refuse(row, Role::players, "how many started, the same in all rows of a match");
        }
        match.starters = std::llround(*players);
    }

    void read_row(const Sheet::Row& row) {
        const Figure time = time_of(row, Role::time);
        if (!time) ++rows_without_time;
        if (!time) return;
        MatchRecord& match = match_of(row);
        read_match_facts(row, match);
        Death death{.time = *time,
                    .player = columns.text(row, Role::player),
                    .team = columns.text(row, Role::team),
                    .killer = columns.text(row, Role::killer),
                    .weapon = columns.text(row, Role::weapon),
                    .distance = columns.metres(row, Role::distance)};
        if (!death.player.empty() && !seen.emplace(match.name, death.player, *time).second) {
            ++repeated_rows;
            return;
        }
        if (death.distance < 0.0) death.distance.reset();  // -1 often stands for none
        const Figure x = columns.metres(row, Role::x);
        const Figure y = columns.metres(row, Role::y);
        if (x && y) death.position = {*x, *y};
        death.is_kill = counts_as_kill(death);
        read_cause(row, death);
        if (!death.cause.empty()) match.causes = Causes::all;
        match.deaths.push_back(std::move(death));
    }

    void complete(MatchRecord& match) const {
        order_deaths(match.deaths);
        match.duration = std::max(match.duration, match.deaths.back().time);
        const std::int64_t out = std::ranges::count(match.deaths, Figure(), &Death::returned);
        if (!match.starters) match.starters = format.players;
        if (!match.starters && format.survivors) match.starters = out + *format.survivors;
        if (match.starters && *match.starters < out) {
            fail("match {}: found {} dead of {} players", match.name, out, *match.starters);
        }
    }

    void add_notes(std::vector<std::string>& notes) const {
        constexpr std::size_t most_named = 12;
        if (rows_without_time > 0)
            notes.push_back(fmt::format("rows left out for having no time: {}", rows_without_time));
        if (repeated_rows > 0)
            notes.push_back(fmt::format("rows left out for repeating a death: {}", repeated_rows));
        if (!strange_causes.empty()) {
            std::vector<std::string> words(strange_causes.begin(), strange_causes.end());
            if (words.size() > most_named) words[most_named - 1] = "...";
            words.resize(std::min(words.size(), most_named));
            notes.push_back("causes counted as \"other\" (see --cause): " + joined(words));
        }
        if (std::ranges::count(matches, std::optional<std::int64_t>(), &MatchRecord::starters) >
            0) {
            notes.emplace_back("the alive curve is unknown without --players or --survivors");
        }
    }
};

}  // namespace

std::vector<MatchRecord> read_log(std::string_view text, const LogFormat& format,
                                  std::vector<std::string>& notes) {
    const auto is_header = [&](const SheetCells& cells) {
        return LogColumns::is_header(cells, format);
    };
    const Sheet sheet = is_json(text) ? read_json_rows(text) : read_csv(text, is_header);
    const LogColumns columns(sheet, format);
    LogReader reader{columns, format};
    for (const Sheet::Row& row : sheet.rows) reader.read_row(row);
    if (reader.matches.empty()) fail("found no deaths");
    for (MatchRecord& match : reader.matches) reader.complete(match);
    reader.add_notes(notes);
    return std::move(reader.matches);
}

}  // namespace ringfall::lab
