#pragma once

#include "cli/arguments.hpp"

namespace ringfall::cli {

Subcommand run_command();
Subcommand check_command();
Subcommand verify_command();
Subcommand diff_command();
Subcommand golden_command();
Subcommand inspect_command();
Subcommand events_command();
Subcommand export_command();
Subcommand fork_command();
Subcommand repair_command();
Subcommand selftest_command();

// In the order of --help.
inline std::vector<Subcommand> all_commands() {
    return {
        run_command(),    check_command(),   verify_command(),   diff_command(),
        golden_command(), inspect_command(), events_command(),   export_command(),
        fork_command(),   repair_command(),  selftest_command(),
    };
}

}  // namespace ringfall::cli
