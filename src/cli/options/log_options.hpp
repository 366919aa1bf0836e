#pragma once

#include "cli/arguments.hpp"
#include "logs/log_reader.hpp"

namespace ringfall::cli {

// --column, --ignore and --rollback, for every command that reads state logs.
struct LogOptions {
    std::vector<std::string> columns;
    std::vector<std::string> ignored;
    std::optional<int> rollback;

    // `roles` is for the help.
    void declare(Arguments& arguments, const std::string& roles);
    bool given() const { return !columns.empty() || !ignored.empty() || rollback; }

    // With `position`, the roles x and y are allowed too, and their columns are put there.
    logs::LogFormat format(std::array<std::string, 2>* position = nullptr) const;
};

// Of logs that are cut, and of options that had no effect. They are printed too.
std::vector<std::string> warn_about_logs(std::span<const logs::LogSummary> summaries,
                                         const logs::Columns& columns);

}  // namespace ringfall::cli
