#pragma once

#include <array>

#include "lab/import/log.hpp"
#include "lab/import/sheet.hpp"

namespace ringfall::lab {

// Those from `time` on are numbers.
enum class Role {
    match,
    player,
    team,
    cause,
    killer,
    weapon,
    time,
    start,
    duration,
    distance,
    x,
    y,
    players
};
inline constexpr std::size_t role_count = 13;

// Reads a sheet's cells by their roles, in seconds and metres. An empty cell is unknown.
class LogColumns {
public:
    // Whether a row names the two columns that every log needs.
    static bool is_header(const SheetCells& cells, const LogFormat& format);

    LogColumns(const Sheet& sheet, const LogFormat& format);

    const Sheet& sheet() const { return *sheet_; }

    // The names of the columns that have no role.
    std::vector<std::string> unused() const;

    // As it is, and with a word such as "NA" taken for an empty cell.
    std::string_view cell(std::size_t row, Role role) const;
    std::string_view text(std::size_t row, Role role) const;

    Figure number(std::size_t row, Role role) const;
    Figure metres(std::size_t row, Role role) const;
    Figure seconds(std::size_t row, Role role) const;

    [[noreturn]] void refuse(std::size_t row, Role role, std::string_view allowed) const;

private:
    void assign_killed_by();
    char find_decimal_mark() const;

    const Sheet* sheet_;
    const LogFormat* format_;
    std::array<std::optional<std::size_t>, role_count> columns_;
    char decimal_mark_ = '.';
};

}  // namespace ringfall::lab
