#pragma once

#include "cli/arguments.hpp"

namespace ringfall::cli {

Subcommand demo_command();
Subcommand scenarios_command();
Subcommand init_command();
Subcommand schema_command();
Subcommand run_command();
Subcommand check_command();
Subcommand verify_command();
Subcommand diff_command();
Subcommand convert_command();
Subcommand shrink_command();
Subcommand golden_command();
Subcommand inspect_command();
Subcommand events_command();
Subcommand export_command();
Subcommand fork_command();
Subcommand repair_command();
Subcommand selftest_command();
Subcommand view_command();
Subcommand snapshot_command();
Subcommand heatmap_command();
Subcommand batch_command();
Subcommand report_command();
Subcommand compare_command();
Subcommand what_if_command();
Subcommand find_command();
Subcommand zones_command();
Subcommand weapons_command();
Subcommand sweep_command();
Subcommand tune_command();
Subcommand realism_command();
Subcommand tournament_command();
Subcommand import_command();
Subcommand map_command();
Subcommand path_command();
Subcommand plan_command();
Subcommand netsim_command();
Subcommand serve_command();
Subcommand gateway_command();
Subcommand swarm_command();
Subcommand manual_command();
Subcommand completion_command();

// In the order of --help.
inline std::vector<Subcommand> all_commands() {
    return {
        demo_command(),     scenarios_command(),  init_command(),       schema_command(),
        run_command(),      check_command(),      verify_command(),     diff_command(),
        convert_command(),  shrink_command(),     golden_command(),     inspect_command(),
        events_command(),   export_command(),     fork_command(),       repair_command(),
        selftest_command(), view_command(),       snapshot_command(),   heatmap_command(),
        batch_command(),    report_command(),     compare_command(),    what_if_command(),
        find_command(),     zones_command(),      weapons_command(),    sweep_command(),
        tune_command(),     realism_command(),    tournament_command(), import_command(),
        map_command(),      path_command(),       plan_command(),       netsim_command(),
#ifdef RINGFALL_SERVE
        serve_command(),    gateway_command(),    swarm_command(),
#endif
        manual_command(),   completion_command(),
    };
}

}  // namespace ringfall::cli
