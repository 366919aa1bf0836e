#include "lab/studies/sweep.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/batch_options.hpp"
#include "cli/options/population_options.hpp"
#include "cli/options/report_options.hpp"
#include "cli/options/scenario_options.hpp"
#include "cli/output.hpp"
#include "cli/print/comparison_text.hpp"
#include "cli/print/results_text.hpp"
#include "play/populations.hpp"
#include "view/report/pages.hpp"
#include "view/report/studies/agreement_tables.hpp"

namespace ringfall::cli {
namespace {

struct SweepAction : Action {
    ScenarioOptions source{.takes_replay = false};
    BatchOptions batch{"1..100"};
    std::vector<std::string> axes;
    std::vector<std::string> figures;
    SummaryFlags flags;
    PopulationOptions populations;
    std::optional<std::string> out;
    OutputOption html;
    OutputOption csv;

    void declare(Arguments& arguments) override {
        source.declare(arguments);
        source.bot_options.declare(arguments);
        arguments.option(
            "--vary", axes,
            "PATH=A,B,C or PATH=FIRST..LAST:STEP, or factors after *=; repeat it for a grid");
        arguments.option("--metric", figures,
                         "A metric or a figure of the report to show; repeatable");
        populations.declare(arguments);
        batch.declare(arguments);
        arguments.option("--out", out, "Keep each point's store in this folder, or resume them");
        flags.declare(arguments);
        arguments.option("--html", html.path, "Write a self-contained page with plots");
        arguments.option("--csv", csv.path, "Write one row for each point");
    }

    Exit run() override {
        if (axes.empty()) fail("--vary is required, as in --vary circles.phases.2.wait=60,90,120");
        if (figures.empty())
            figures = {"duration", "first_kill", "longest_lull", "death_causes.zone"};
        lab::Sweep sweep{.figures = figures,
                         .seeds = batch.seeds(),
                         .options = flags.options(),
                         .store_folder = out};
        for (const std::string& axis : axes) sweep.axes.push_back(lab::parse_axis(axis));
        lab::Variations scenario = source.variations();
        const std::vector<std::string> names = populations.names_for(scenario.original());
        if (names.size() > 1 && grid_size(sweep.axes) < 2)
            fail("--vary needs two values or more, for the populations to agree on a change");
        if (!names.empty()) sweep.axes.push_back({std::string(population_key), names});
        if (!source.overrides.empty()) source.load();  // for its echo of each change
        html.open({&source.name, 1});
        csv.open(std::vector{source.name, html.path.value_or(source.name)});

        const double matches = static_cast<double>(lab::SeedPlan{sweep.seeds}.size());
        run_sweep(sweep, scenario,
                  batch.start(matches * static_cast<double>(grid_size(sweep.axes))));
        batch.clear_line();
        if (html) html.write(report::sweep_page(scenario.origin(), sweep));
        if (csv) csv.write(sweep_csv(sweep));
        if (source.json) {
            print_json(sweep_json(sweep));
        } else {
            say("{}: the seeds {} at each point; means with their 95% intervals", source.name,
                to_text(sweep.seeds));
            print_columns(report::sweep_table(sweep));
            print_plot(sweep, 0);
            if (sweep.agreement) {
                say("");
                print_line(report::baseline_text(sweep));
                print_agreement(*sweep.agreement);
            }
            if (out) say("Kept {} in {}.", counted(std::ssize(sweep.points), "store"), *out);
        }
        return Exit::success;
    }
};

}  // namespace

Subcommand sweep_command() {
    return {"sweep", "Vary scenario keys over a grid, and show what follows",
            "ringfall sweep royale --vary circles.phases.2.wait=30..120:30 --html sweep.html",
            std::make_shared<SweepAction>()};
}

}  // namespace ringfall::cli
