#include "cli/commands/commands.hpp"
#include "cli/options/batch_options.hpp"
#include "cli/options/expect_option.hpp"
#include "cli/options/output_option.hpp"
#include "cli/options/population_options.hpp"
#include "cli/output.hpp"
#include "cli/print/results_text.hpp"
#include "core/decimal.hpp"
#include "io/text.hpp"
#include "lab/studies/realism/realism_json.hpp"
#include "view/report/pages.hpp"
#include "view/report/studies/realism_tables.hpp"

namespace ringfall::cli {
namespace {

std::vector<Seed> parse_islands(std::string_view list) {
    std::vector<Seed> islands;
    for (std::size_t start = 0; start <= list.size();) {
        const std::size_t end = std::min(list.find(',', start), list.size());
        const std::optional<Seed> seed = parse_unsigned(trimmed(list.substr(start, end - start)));
        if (!seed) fail("--islands: found \"{}\"; allowed: seeds such as 301,302,303", list);
        islands.push_back(*seed);
        start = end + 1;
    }
    return islands;
}

void print_realism(const lab::Realism& realism) {
    constexpr std::size_t sets_a_table = 2;  // more would not fit in 100 columns
    print_line(report::plan_text(realism.plan));
    print_columns(report::gaps_table(realism));
    say("");
    for (const std::string_view note : report::gaps_notes) print_line(note);
    for (const lab::SetComparison& set : realism.sets) print_columns(report::curves_table(set));
    for (std::span sets(realism.sets); !sets.empty();) {
        const std::size_t count = std::min(sets_a_table, sets.size());
        print_columns(report::behaviour_table(sets.first(count)));
        sets = sets.subspan(count);
    }
    say("");
    print_line(report::behaviour_note);
    say("The real figures are of PUBG matches; --json and --html credit their sources.");
}

struct RealismAction : Action {
    lab::RealismPlan plan;
    BatchOptions batch{lab::to_text(lab::RealismPlan().seeds)};
    std::optional<std::string> islands;
    OutputOption html;
    ExpectOption gate;
    bool json = false;

    void declare(Arguments& arguments) override {
        batch.declare(arguments);
        arguments.option("--islands", islands,
                         "The islands' seeds; 301,302,303 if absent. Each set plays --seeds on "
                         "each island, plus a million times the island's seed");
        arguments.option("--only", plan.only, "A set to play, such as 2018-solo-8km; repeatable");
        arguments.option("--set", plan.overrides,
                         "PATH=VALUE overrides a key of each set's scenario; repeatable");
        declare_population(arguments, plan.overrides);
        arguments.option("--html", html.path, "Write a self-contained page with the curves");
        gate.declare(arguments);
        arguments.flag("--json", json, "Print one JSON document");
    }

    Exit run() override {
        plan.seeds = batch.seeds();
        if (islands) plan.islands = parse_islands(*islands);
        lab::Realism realism = prepare_realism(plan);
        gate.prepare(realism_json(realism));
        html.open({});

        lab::LevelCache levels;
        play_realism(realism, levels, batch.start(static_cast<double>(realism.planned_matches())));
        batch.clear_line();
        if (html) html.write(report::realism_page(realism));
        if (!json) print_realism(realism);
        return gate.conclude(realism_json(realism), json);
    }
};

}  // namespace

Subcommand realism_command() {
    return {"realism", "Compare simulated matches with five sets of real ones",
            "ringfall realism --seeds 1..5 --islands 7 --html realism.html",
            std::make_shared<RealismAction>()};
}

}  // namespace ringfall::cli
