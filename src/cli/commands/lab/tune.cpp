#include "lab/studies/tune.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/batch_options.hpp"
#include "cli/options/report_options.hpp"
#include "cli/options/scenario_options.hpp"
#include "cli/output.hpp"
#include "cli/print/results_text.hpp"
#include "io/text.hpp"
#include "lab/run/variations.hpp"

namespace ringfall::cli {
namespace {

struct TuneAction : Action {
    ScenarioOptions source{.takes_replay = false};
    BatchOptions batch{"1..60"};
    std::vector<std::string> tuned_keys;
    std::vector<std::string> targets;
    std::vector<std::string> variants;
    std::optional<std::string> confirm;
    std::optional<int> trials;
    SummaryFlags flags;
    OutputOption out;

    void declare(Arguments& arguments) override {
        source.declare_with_bots(arguments);
        arguments.option("--vary", tuned_keys, "PATH=LOW..HIGH, a key to search; repeatable");
        arguments.option(
            "--target", targets,
            "FIGURE=VALUE[+-TOLERANCE], 'FIGURE in A..B' or alive_curve=FILE; repeatable");
        arguments.option("--variant", variants,
                         "NAME:PATH=VALUE also plays each trial with this change, for a --target "
                         "written as NAME:FIGURE=VALUE; repeatable");
        batch.declare(arguments);
        arguments.option("--confirm", confirm,
                         "FIRST..LAST, the seeds that confirm the result; if absent, twice as many "
                         "as --seeds, starting after them");
        arguments.number("--trials", trials, 1, 10'000, "The most settings to try; 40 if absent");
        flags.declare(arguments);
        arguments.option("--out", out.path,
                         "Write a scenario that extends this one with the result");
    }

    lab::Tuning read_options() const {
        if (tuned_keys.empty() || targets.empty()) {
            fail("--vary and --target are required; see ringfall tune --help");
        }
        lab::Tuning tuning{.seeds = batch.seeds(), .options = flags.options()};
        tuning.fresh_seeds =
            confirm ? lab::parse_seeds(*confirm, "--confirm") : seeds_beside(tuning.seeds);
        if (trials) tuning.max_trials = *trials;
        for (const std::string& text : tuned_keys)
            tuning.tuned_keys.push_back(lab::parse_tuned_key(text));
        for (const std::string& text : targets)
            tuning.targets.push_back(parse_target(text, tuning.options));
        for (const std::string& text : variants) add_variant(tuning, text);
        return tuning;
    }

    Exit run() override {
        lab::Tuning tuning = read_options();
        lab::Variations scenario = source.variations();
        if (!source.overrides.empty()) source.load();  // for its echo of each change
        std::vector<std::string> extended;
        for (const Document::Origin& origin : scenario.original().origins)
            extended.push_back(origin.name);
        out.open(extended);

        const auto log = [&](std::span<const std::string> assignments, double loss) {
            if (source.json) return;
            batch.clear_line();
            say("trial {:<3} loss {:<9.3f} {}", tuning.trials, loss, joined(assignments));
            flush_output();
        };
        run_tuning(tuning, scenario, batch.start(most_matches(tuning)), log);
        batch.clear_line();
        if (out) out.write(tuned_scenario(tuning, scenario, *out.path));
        if (source.json) {
            print_json(tuning_json(tuning));
        } else {
            print_columns(report::knobs_table(tuning));
            print_columns(report::tuning_table(tuning));
            say("");
            say("Fitted on the seeds {}, and {} on {}.", to_text(tuning.seeds),
                tuning.met() ? "confirmed" : "NOT confirmed", to_text(tuning.fresh_seeds));
            if (out) say("The best setting is in {}.", *out.path);
        }
        return tuning.met() ? Exit::success : Exit::difference;
    }
};

}  // namespace

Subcommand tune_command() {
    return {
        "tune", "Search scenario keys for a target, and confirm on fresh seeds",
        "ringfall tune royale --vary circles.phases.0.wait=60..400 --target duration.p50=1350+-20 "
        "--out tuned.json",
        std::make_shared<TuneAction>()};
}

}  // namespace ringfall::cli
