#include "cli/commands/commands.hpp"

namespace ringfall::cli {

std::vector<Subcommand> all_commands() {
    std::vector<Subcommand> all;
    const auto add = [&all](const std::string& group, std::vector<Subcommand> commands) {
        for (Subcommand& command : commands) {
            command.group = group;
            all.push_back(std::move(command));
        }
    };
    add("Getting started", {demo_command(), scenarios_command(), init_command(), run_command(),
                            view_command(), manual_command(), completion_command()});
    add("For designers",
        {check_command(), schema_command(), map_command(), zones_command(), weapons_command(),
         batch_command(), report_command(), compare_command(), what_if_command(), find_command(),
         sweep_command(), tune_command(), heatmap_command(), import_command(), realism_command()});
    add("For engineers",
        {verify_command(), diff_command(), golden_command(), inspect_command(), events_command(),
         export_command(), snapshot_command(), fork_command(), repair_command(), shrink_command(),
         selftest_command(), convert_command()});
    add("For bot authors", {tournament_command(), plan_command(), path_command()});
    const std::string playtesters = "For playtesters and their hosts";
#ifdef RINGFALL_SERVE
    add(playtesters, {serve_command(), gateway_command(), swarm_command()});
#endif
    add(playtesters, {netsim_command()});
    return all;
}

}  // namespace ringfall::cli
