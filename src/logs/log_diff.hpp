#pragma once

#include "logs/log_reader.hpp"
#include "logs/tick_diff.hpp"

namespace ringfall::logs {

struct DiffOptions {
    std::optional<double> tolerance;
    bool overlap = false;            // a tick that a log lacks is no difference
    std::int64_t limit = INT64_MAX;  // on the differences listed for each table
};

// The first tick at which the logs do not all agree. Logs are named by their places in the list.
struct Parting {
    std::int64_t tick = 0;
    std::optional<std::int64_t> last_same_tick;
    bool exact_tick = false;  // no earlier tick can be the one

    // For each log, the first that agrees with it. `absent` for one that has not begun or has
    // ended.
    static constexpr std::size_t absent = SIZE_MAX;
    std::vector<std::size_t> groups;

    // The two that `differences` are between: of the largest group, and of the first other one.
    std::array<std::size_t, 2> pair{};
    std::array<bool, 2> lacks_tick{};
    TickDifferences differences;

    // The first of those entities at the ticks just before, as the first of the pair has it.
    std::vector<TickRows> context;
};

// A log's last tick, where it lacks what another has and is taken to be cut.
struct CutTick {
    std::size_t log = 0;
    std::string lacking;  // "units 7 and 3 more"
};

struct LogComparison {
    std::vector<LogSummary> logs;
    std::vector<std::vector<std::string>> own_columns;  // by log: not in all, so not compared
    std::optional<Parting> parting;
    std::optional<std::int64_t> meets_again;
    std::int64_t compared_ticks = 0;
    std::vector<CutTick> cut_ticks;
    bool never_meets = false;  // though there are later ticks
    bool stays_met = false;
    bool identical = false;

    // The one log that differs while the others, two or more, agree: in state or else in length.
    std::optional<std::size_t> odd_one_out;
};

// Reads two or more logs side by side to their ends, holding a few ticks of each.
LogComparison compare_logs(std::vector<LogFile> files, Columns& columns,
                           const DiffOptions& options);

}  // namespace ringfall::logs
