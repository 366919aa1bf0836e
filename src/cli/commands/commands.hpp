#pragma once

#include "cli/arguments.hpp"

namespace ringfall::cli {

Subcommand demo_command();
Subcommand scenarios_command();
Subcommand init_command();
Subcommand run_command();
Subcommand view_command();
Subcommand manual_command();
Subcommand completion_command();

Subcommand check_command();
Subcommand schema_command();
Subcommand map_command();
Subcommand zones_command();
Subcommand weapons_command();
Subcommand batch_command();
Subcommand report_command();
Subcommand compare_command();
Subcommand what_if_command();
Subcommand find_command();
Subcommand sweep_command();
Subcommand tune_command();
Subcommand heatmap_command();
Subcommand import_command();
Subcommand realism_command();

Subcommand verify_command();
Subcommand diff_command();
Subcommand golden_command();
Subcommand inspect_command();
Subcommand events_command();
Subcommand export_command();
Subcommand snapshot_command();
Subcommand fork_command();
Subcommand repair_command();
Subcommand shrink_command();
Subcommand selftest_command();
Subcommand convert_command();

Subcommand tournament_command();
Subcommand plan_command();
Subcommand path_command();

Subcommand serve_command();
Subcommand gateway_command();
Subcommand swarm_command();
Subcommand netsim_command();

// In the order of --help, each with its group.
std::vector<Subcommand> all_commands();

}  // namespace ringfall::cli
