#pragma once

#include "cli/arguments.hpp"

namespace ringfall::cli {

Subcommand run_command();
Subcommand check_command();

// In the order of --help.
inline std::vector<Subcommand> all_commands() {
    return {
        run_command(),
        check_command(),
    };
}

}  // namespace ringfall::cli
