#include "lab/import/log_names.hpp"

#include "io/encoding.hpp"
#include "io/text.hpp"
#include "lab/import/values.hpp"

namespace ringfall::lab {
namespace {

bool may_be_unnamed(std::string_view name) {
    const std::string word = lower_case(name.substr(0, 12));
    return is_missing_word(name) || word == "unknown" || word == "anonymous" || word == "?";
}

// No game lets a player take such a name.
bool is_unnamed(std::string_view name) {
    return name.size() >= 8 && std::string_view("#<[(").find(name[0]) != std::string_view::npos &&
           folded_name(name) == "unknown";
}

bool is_total_word(std::string_view cell) {
    if (cell.size() < 3 || cell.size() > 40) return false;
    const std::string word = folded_name(cell);
    return word == "total" || word == "totals" || word == "grandtotal" || word == "subtotal" ||
           word == "sum";
}

}  // namespace

LogNames::LogNames(const LogColumns& columns) : columns_(&columns) {
    // One who dies twice in a match under such a word is far likelier to be two players.
    std::set<std::pair<std::string_view, std::string_view>> seen;
    for (std::size_t row = 0; row < columns.sheet().row_count(); ++row) {
        const std::string_view killer = columns.cell(row, Role::killer);
        if (is_missing_word(killer)) nobody_.emplace(killer);
        const std::string_view player = columns.cell(row, Role::player);
        if (!may_be_unnamed(player)) continue;
        named_.emplace(player);
        if (!seen.emplace(columns.cell(row, Role::match), player).second)
            anonymous_.emplace(player);
    }
    for (const std::string& word : anonymous_) named_.erase(word);
    for (const std::string& word : named_) nobody_.erase(word);
    find_totals();
}

bool LogNames::has_total_word(std::size_t row) const {
    if (is_total_word(columns_->cell(row, Role::match))) return true;
    const Sheet& sheet = columns_->sheet();
    for (std::size_t column = 0; column < sheet.header.size(); ++column) {
        if (!sheet.cell(row, column).empty()) return is_total_word(sheet.cell(row, column));
    }
    return false;
}

// A row that starts with "Total" is a death if that is a name, in a match like any other.
void LogNames::find_totals() {
    constexpr std::string_view subtotal = " Total";  // Excel puts it after the group's name
    const LogColumns& columns = *columns_;
    const std::size_t rows = columns.sheet().row_count();
    std::vector<std::size_t> doubtful;
    std::map<std::string_view, int> rows_of_match;
    const auto group_of = [&](std::size_t row) {
        const std::string_view match = columns.cell(row, Role::match);
        return match.substr(0, match.size() - (match.ends_with(subtotal) ? subtotal.size() : 0));
    };
    for (std::size_t row = 0; row < rows; ++row) {
        if (!has_total_word(row) && group_of(row) == columns.cell(row, Role::match)) continue;
        doubtful.push_back(row);
        rows_of_match[group_of(row)];
    }
    for (std::size_t row = 0; row < rows && !doubtful.empty(); ++row) {
        const auto entry = rows_of_match.find(columns.cell(row, Role::match));
        if (entry != rows_of_match.end()) ++entry->second;
    }
    for (const std::size_t row : doubtful) {
        const std::string_view match = columns.cell(row, Role::match);
        const std::string_view player = columns.cell(row, Role::player);
        const bool has_player =
            !player.empty() && !is_missing_word(player) && !parse_number(player, '.');
        const auto says_total = [&](Role role) { return is_total_word(columns.cell(row, role)); };
        bool total = true;
        if (!has_total_word(row)) {
            total = !has_player && rows_of_match[group_of(row)] > 0;
        } else if (says_total(Role::match)) {
            total = !has_player;
        } else if (!match.empty() && (says_total(Role::player) || says_total(Role::team) ||
                                      says_total(Role::killer))) {
            total = row > 0 && row + 1 == rows && rows_of_match[match] == 1;
        }
        if (total) totals_.insert(row);
    }
}

std::string LogNames::player(std::size_t row) const {
    std::string name(columns_->cell(row, Role::player));
    return is_unnamed(name) || anonymous_.contains(name) ? "" : name;
}

std::string LogNames::killer(std::size_t row) const {
    std::string name(columns_->cell(row, Role::killer));
    return nobody_.contains(name) ? "" : name;
}

bool LogNames::is_total(std::size_t row) const {
    return totals_.contains(row);
}

void LogNames::add_notes(std::vector<std::string>& notes) const {
    if (!totals_.empty()) {
        notes.push_back(fmt::format("rows left out as totals: {}, the first on line {}",
                                    totals_.size(), columns_->sheet().line_of(*totals_.begin())));
    }
    for (const std::string& word : anonymous_) {
        notes.push_back(
            fmt::format("the player {} dies more than once in a match, so each counts as "
                        "another, unnamed player",
                        excerpt(word)));
    }
    for (const std::string& word : nobody_) {
        if (!anonymous_.contains(word))
            notes.push_back(fmt::format(
                "the killer {} counts as nobody, since no player has that name", excerpt(word)));
    }
}

}  // namespace ringfall::lab
