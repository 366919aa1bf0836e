#include "lab/studies/what_if.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/batch_options.hpp"
#include "cli/options/population_options.hpp"
#include "cli/options/report_options.hpp"
#include "cli/options/scenario_options.hpp"
#include "cli/output.hpp"
#include "cli/print/comparison_text.hpp"
#include "play/populations.hpp"
#include "view/report/studies/what_if_page.hpp"

namespace ringfall::cli {
namespace {

void print_what_if(const lab::WhatIf& what_if) {
    const lab::WhatIfAnswer& first = what_if.answers.front();
    print_comparison(first.a, first.b, first.comparison, what_if.topic, what_if.metrics);
    if (!what_if.agreement) return;
    say("");
    say("The same question under each population; B less A, with its 95% interval:");
    for (const lab::WhatIfAnswer& answer : what_if.answers)
        say("  {:<10} {}", answer.population, answer.description);
    print_agreement(*what_if.agreement);
}

struct WhatIfAction : Action {
    ScenarioOptions a;
    std::optional<std::string> other;
    std::vector<std::string> changes;
    std::vector<std::string> metrics;
    TopicOption topic;
    PopulationOptions populations;
    BatchOptions batch{"1..200"};
    SummaryFlags flags;
    std::optional<std::string> out;
    OutputOption html;
    OutputOption csv;
    ExpectOption gate;

    void declare(Arguments& arguments) override {
        arguments.required("SCENARIO", a.name, "The game as it is, A: a file or a shipped name");
        arguments.option("OTHER", other, "The changed game, B; the same scenario if absent");
        arguments.option("--set", changes, "PATH=VALUE or PATH*=FACTOR changes B; repeatable");
        arguments.option("--both", a.overrides, "Like --set, but changes both A and B; repeatable");
        arguments.option("--metric", metrics,
                         "Show and judge only this metric, such as duration; repeatable");
        topic.declare(arguments);
        populations.declare(arguments);
        batch.declare(arguments);
        a.bot_options.declare(arguments);
        flags.declare(arguments);
        arguments.option("--out", out,
                         "Keep the stores a.db and b.db in this folder, or resume them");
        arguments.option("--html", html.path, "Write a page with both laid over each other");
        arguments.option("--csv", csv.path, "Write one row for each metric and population");
        gate.declare(arguments);
        arguments.flag("--json", a.json, "Print one JSON document");
    }

    Exit run() override {
        if (!other && changes.empty())
            fail("give a second scenario, or a change such as --set 'weapons.*.damage*=1.2'");
        ScenarioOptions b = a;
        b.name = other.value_or(a.name);
        b.overrides.insert(b.overrides.end(), changes.begin(), changes.end());
        lab::Variations side_a = a.variations();
        lab::Variations side_b = b.variations();
        lab::WhatIf what_if{.seeds = batch.seeds(),
                            .options = flags.options(),
                            .populations = populations.names_for(side_a.original()),
                            .metrics = metrics,
                            .topic = topic.chosen(),
                            .store_folder = out};
        if (what_if.populations.empty()) what_if.populations.emplace_back(own_population);
        std::vector<std::string> warnings;
        b.load(&warnings);  // which echoes each change
        for (const std::string& warning : warnings) warn(warning);
        gate.prepare();
        html.open(std::vector{a.name, b.name});
        csv.open(std::vector{a.name, b.name, html.path.value_or(a.name)});

        const auto batches = static_cast<double>(2 * what_if.populations.size());
        run_what_if(
            what_if, side_a, side_b,
            batch.start(batches * static_cast<double>(lab::SeedPlan{what_if.seeds}.size())));
        batch.clear_line();
        if (html) html.write(report::what_if_page(what_if));
        if (csv) csv.write(what_if_csv(what_if));
        if (!a.json) print_what_if(what_if);
        return gate.conclude(what_if_json(what_if), a.json);
    }
};

}  // namespace

Subcommand what_if_command() {
    return {"what-if", "Play a scenario with and without a change, and compare the two",
            "ringfall what-if royale --set 'weapons.akm.damage*=1.5' --populations --html akm.html",
            std::make_shared<WhatIfAction>()};
}

}  // namespace ringfall::cli
