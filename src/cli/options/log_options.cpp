#include "cli/options/log_options.hpp"

#include "cli/output.hpp"
#include "io/warnings.hpp"

namespace ringfall::cli {

void LogOptions::declare(Arguments& arguments, const std::string& roles) {
    arguments.option("--column", columns,
                     "ROLE=NAME names a log's column; the roles are " + roles + "; repeatable");
    arguments.option("--ignore", ignored,
                     "A log's field to leave out; * stands for any text; repeatable");
    arguments.number(
        "--rollback", rollback, 0, 100'000,
        "How many of its latest ticks a log may write again; the last version of a tick counts");
}

logs::LogFormat LogOptions::format(std::array<std::string, 2>* position) const {
    logs::LogFormat result{.ignored = ignored, .rollback_ticks = rollback.value_or(0)};
    for (const std::string& text : columns) {
        const std::size_t sign = std::min(text.find('='), text.size());
        const std::string role = text.substr(0, sign);
        const std::string name = text.substr(std::min(sign + 1, text.size()));
        const auto* const known = std::find(logs::role_names.begin(), logs::role_names.end(), role);
        if (!name.empty() && known != logs::role_names.end()) {
            result.names[known - logs::role_names.begin()].push_back(name);
        } else if (!name.empty() && position != nullptr && (role == "x" || role == "y")) {
            (*position)[role == "x" ? 0 : 1] = name;
        } else {
            fail("--column: found \"{}\"; allowed: ROLE=NAME, where the role is tick, id{} or {}",
                 text, position != nullptr ? ", table, x" : "",
                 position != nullptr ? "y" : "table");
        }
    }
    return result;
}

std::vector<std::string> warn_about_logs(std::span<const logs::LogSummary> summaries,
                                         const logs::Columns& columns) {
    std::vector<std::string> warnings = columns.warnings();
    for (const logs::LogSummary& log : summaries) {
        if (log.cut_line == 0) continue;
        warnings.push_back(
            fmt::format("{}: line {}: the file is cut short here; its whole rows are read",
                        log.name, log.cut_line));
    }
    for (const std::string& warning : warnings) warn(warning);
    return warnings;
}

}  // namespace ringfall::cli
