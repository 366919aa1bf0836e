#include "lab/import/log_columns.hpp"

#include <set>

#include "core/error.hpp"
#include "engine/state/schema.hpp"
#include "io/encoding.hpp"
#include "io/text.hpp"
#include "lab/import/times.hpp"
#include "lab/import/values.hpp"
#include "lab/metrics/expect.hpp"

namespace ringfall::lab {
namespace {

// In the order of Role: its name, then other folded names that a column of it often has.
const std::array<std::vector<std::string>, role_count> role_names{{
    {"match", "matchid", "game", "gameid", "round", "session"},
    {"player", "victim", "playername", "playerid", "victimname", "victimid", "name"},
    {"team", "teamid", "victimteam", "squad"},
    {"cause", "deathcause", "causeofdeath", "reason"},
    {"killer", "killername", "killerid", "attacker"},
    {"weapon"},
    {"time", "times", "timesec", "timeseconds", "seconds", "deathtime", "timeofdeath", "t"},
    {"start", "matchstart", "starttime"},
    {"duration", "matchduration", "matchlength"},
    {"distance", "distancem", "killdistance"},
    {"x", "xm", "posx", "positionx", "position0", "pos0", "victimx", "victimpositionx"},
    {"y", "ym", "posy", "positiony", "position1", "pos1", "victimy", "victimpositiony"},
    {"players", "starters", "playercount", "numplayers"},
}};

std::optional<std::size_t> find_column(const SheetCells& header, std::size_t role,
                                       const LogFormat& format) {
    const auto mapped = format.columns.find(role_names[role][0]);
    const bool is_mapped = mapped != format.columns.end();
    for (const std::string& name :
         is_mapped ? std::vector{folded_name(mapped->second)} : role_names[role]) {
        const auto claims = [&](const auto& other) { return folded_name(other.second) == name; };
        if (name.empty() || (!is_mapped && std::ranges::any_of(format.columns, claims))) continue;
        const auto found = std::ranges::find(header, name, folded_name);
        if (found != header.end()) return found - header.begin();
    }
    return std::nullopt;
}

double unit_size(std::string_view flag, const std::string& text,
                 const std::map<std::string, double>& units) {
    if (units.contains(text)) return units.at(text);
    const std::size_t slash = text.find('/');
    const Figure size = parse_figure(text.substr(0, slash));
    const Figure parts = slash == std::string::npos ? 1 : parse_figure(text.substr(slash + 1));
    if (size > 0.0 && parts > 0.0) return *size / *parts;
    std::vector<std::string> names;
    names.reserve(units.size());
    for (const auto& unit : units) names.push_back(unit.first);
    fail("{}: found \"{}\"; allowed: {}, or the unit's size, such as 0.1 or 1/30", flag, text,
         joined(names));
}

}  // namespace

void LogFormat::map_column(const std::string& text) {
    std::vector<std::string> roles;
    roles.reserve(role_count);
    for (const std::vector<std::string>& names : role_names) roles.push_back(names[0]);
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos || std::ranges::count(roles, text.substr(0, equals)) == 0) {
        fail("--column: found \"{}\"; allowed: ROLE=NAME, with one of the roles {}", text,
             joined(roles));
    }
    columns[text.substr(0, equals)] = text.substr(equals + 1);
}

void LogFormat::map_cause(const std::string& text) {
    const std::size_t equals = text.rfind('=');
    const std::string word = text.substr(0, equals);
    if (equals == std::string::npos ||
        std::ranges::count(cause_names, text.substr(equals + 1)) == 0) {
        fail("--cause: found \"{}\"; allowed: WORD=CAUSE or *=CAUSE, with one of the causes {}",
             text, joined(as_labels(cause_names)));
    }
    causes[word == "*" ? word : folded_name(word)] = text.substr(equals + 1);
}

void LogFormat::set_time_unit(const std::string& text) {
    seconds_per_unit = unit_size("--time-unit", text, {{"s", 1}, {"ms", 0.001}, {"min", 60}});
}

void LogFormat::set_length_unit(const std::string& text) {
    metres_per_unit =
        unit_size("--length-unit", text,
                  {{"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"km", 1000}, {"ft", 0.3048}});
}

bool LogColumns::is_header(const SheetCells& cells, const LogFormat& format) {
    return find_column(cells, static_cast<std::size_t>(Role::match), format) &&
           find_column(cells, static_cast<std::size_t>(Role::time), format);
}

LogColumns::LogColumns(const Sheet& sheet, const LogFormat& format)
    : sheet_(&sheet), format_(&format) {
    for (std::size_t i = 0; i < role_count; ++i) {
        columns_[i] = find_column(sheet.header, i, format);
        const std::string& role = role_names[i][0];
        const bool mapped = format.columns.contains(role);
        if (!columns_[i] && (mapped || role == "match" || role == "time")) {
            fail("found no column \"{}\" among: {}; name it with --column {}=NAME",
                 mapped ? format.columns.at(role) : role, joined(sheet.header).substr(0, 300),
                 role);
        }
        if (columns_[i] && std::ranges::count(sheet.header, folded_name(sheet.header[*columns_[i]]),
                                              folded_name) > 1) {
            fail("found two columns called \"{}\"; rename one", sheet.header[*columns_[i]]);
        }
    }
    assign_killed_by();
    decimal_mark_ = format.decimal_mark ? *format.decimal_mark : find_decimal_mark();
}

// Some logs mean the cause by "killed by", and some the killer. It takes the role that is free, and
// if both are, it is the killer only if it names a player.
void LogColumns::assign_killed_by() {
    const auto found = std::ranges::find(sheet_->header, "killedby", folded_name);
    const std::size_t column = found - sheet_->header.begin();
    if (found == sheet_->header.end() || std::ranges::count(columns_, std::optional(column)) > 0)
        return;
    std::optional<std::size_t>& cause = columns_[static_cast<std::size_t>(Role::cause)];
    std::optional<std::size_t>& killer = columns_[static_cast<std::size_t>(Role::killer)];
    if (cause && killer) return;
    bool is_killer = cause.has_value();
    if (!cause && !killer) {
        std::set<std::string_view> words;
        for (std::size_t row = 0; row < sheet_->row_count(); ++row)
            words.insert(sheet_->cell(row, column));
        words.erase("");
        for (std::size_t row = 0; row < sheet_->row_count() && !is_killer; ++row)
            is_killer = words.contains(text(row, Role::player));
    }
    (is_killer ? killer : cause) = column;
}

std::vector<std::string> LogColumns::unused() const {
    std::vector<std::string> names;
    for (std::size_t column = 0; column < sheet_->header.size(); ++column) {
        const std::string& name = sheet_->header[column];
        if (!name.empty() && std::ranges::count(columns_, std::optional(column)) == 0)
            names.push_back(name);
    }
    return names;
}

// The first number that leaves no doubt decides. One that disagrees with it then fails to parse.
char LogColumns::find_decimal_mark() const {
    std::optional<std::pair<std::size_t, Role>> doubt;
    for (std::size_t row = 0; row < sheet_->row_count(); ++row) {
        // A row of totals often has another number format than the rest.
        if (row > 0 && row + 1 == sheet_->row_count() &&
            folded_name(sheet_->cell(row, 0)) == "total")
            break;
        for (auto i = static_cast<std::size_t>(Role::time); i < role_count; ++i) {
            const std::string_view value = text(row, static_cast<Role>(i));
            if (value.empty() || parse_timestamp(value) || parse_duration(value)) continue;
            if (const std::optional<char> mark = decimal_mark_of(value)) return *mark;
            // Semicolons are what spreadsheets use where the point groups thousands.
            if (!doubt &&
                value.find_first_of(sheet_->delimiter == ';' ? ".," : ",") != std::string::npos) {
                doubt.emplace(row, static_cast<Role>(i));
            }
        }
    }
    if (doubt)
        refuse(doubt->first, doubt->second,
               "that only with --decimal point or --decimal comma, as it reads both ways");
    return '.';
}

std::string_view LogColumns::cell(std::size_t row, Role role) const {
    const std::optional<std::size_t> column = columns_[static_cast<std::size_t>(role)];
    return column ? sheet_->cell(row, *column) : std::string_view();
}

std::string_view LogColumns::text(std::size_t row, Role role) const {
    const std::string_view value = cell(row, role);
    return is_missing_word(value) ? std::string_view() : value;
}

Figure LogColumns::number(std::size_t row, Role role) const {
    constexpr double largest = 1e15;
    const std::string_view digits = text(row, role);
    if (digits.empty()) return std::nullopt;
    const Figure value = parse_number(digits, decimal_mark_);
    if (!value || std::abs(*value) > largest) {
        refuse(row, role, fmt::format("a number such as 12{}5", decimal_mark_));
    }
    return value;
}

Figure LogColumns::metres(std::size_t row, Role role) const {
    const Figure value = number(row, role);
    return value ? *value * format_->metres_per_unit : Figure();
}

Figure LogColumns::seconds(std::size_t row, Role role) const {
    const std::string_view written = text(row, role);
    if (written.empty()) return std::nullopt;
    if (parse_number(written, decimal_mark_)) return *number(row, role) * format_->seconds_per_unit;
    Figure value = parse_timestamp(written);
    if (!value) value = parse_duration(written);
    if (!value) value = parse_clock(written, decimal_mark_);
    if (!value) {
        refuse(row, role,
               fmt::format("a number such as 12{}5, M:SS, H:MM:SS or an ISO 8601 time such as "
                           "2025-07-12 17:11:33",
                           decimal_mark_));
    }
    return value;
}

void LogColumns::refuse(std::size_t row, Role role, std::string_view allowed) const {
    fail("line {}: {}: found {}; allowed: {}", sheet_->line_of(row),
         sheet_->header[*columns_[static_cast<std::size_t>(role)]], excerpt(cell(row, role)),
         allowed);
}

}  // namespace ringfall::lab
