#pragma once

#include "cli/arguments.hpp"

namespace ringfall::cli {

Subcommand run_command();
Subcommand check_command();
Subcommand batch_command();
Subcommand report_command();
Subcommand compare_command();
Subcommand zones_command();
Subcommand sweep_command();
Subcommand tune_command();
Subcommand import_command();

// In the order of --help.
inline std::vector<Subcommand> all_commands() {
    return {
        run_command(),   check_command(), batch_command(), report_command(), compare_command(),
        zones_command(), sweep_command(), tune_command(),  import_command(),
    };
}

}  // namespace ringfall::cli
