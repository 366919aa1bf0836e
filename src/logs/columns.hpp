#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace ringfall::logs {

// The first three say which entity a row is about, and when.
enum class Role : std::uint8_t { tick, id, table, field, ignored };
inline constexpr std::array<std::string_view, 3> role_names{"tick", "id", "table"};

// How the user says that logs are to be read.
struct LogFormat {
    std::array<std::vector<std::string>, role_names.size()> names;  // by Role; empty for its own
    std::vector<std::string> ignored;                               // fields, or patterns with *
    std::int32_t rollback_ticks = 0;  // how many of its last ticks a log may write again
};

using ColumnId = std::uint32_t;

// The columns of all logs that are read together, numbered as they are met.
class Columns {
public:
    static constexpr std::size_t max_columns = 100'000;

    explicit Columns(LogFormat format) : format_(std::move(format)) {}

    // People retype the headers of CSV, so their names match those of other logs in any case.
    // Names that differ only in case within one header stay apart.
    std::vector<ColumnId> ids_of_header(const std::vector<std::string>& names);
    ColumnId id_of_key(const std::string& name);

    const std::string& name(ColumnId column) const { return names_[column]; }
    Role role(ColumnId column) const { return roles_[column]; }
    std::size_t size() const { return names_.size(); }

    Role role_of(const std::string& name) const;
    const LogFormat& format() const { return format_; }

    // For an error: what the role's column should be called, and how to say otherwise.
    std::string wanted(Role role) const;

    // One for each --ignore that no column so far has matched.
    std::vector<std::string> warnings() const;

private:
    // A new name stands for the column `alike` - 1, if there is one and it has the same role.
    ColumnId id_of(const std::string& name, std::size_t alike);

    LogFormat format_;
    std::vector<std::string> names_;
    std::vector<Role> roles_;
    // These hold an id + 1. The last two are by the name in lower case.
    std::map<std::string, std::size_t> ids_;
    std::map<std::string, std::size_t> in_any_case_;
    std::map<std::string, std::size_t> headers_in_any_case_;
};

}  // namespace ringfall::logs
