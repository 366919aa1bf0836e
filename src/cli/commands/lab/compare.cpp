#include "cli/commands/commands.hpp"
#include "cli/options/report_options.hpp"
#include "cli/print/comparison_text.hpp"
#include "lab/studies/compare_json.hpp"
#include "view/report/pages.hpp"

namespace ringfall::cli {
namespace {

struct CompareAction : Action {
    std::string file_a;
    std::string file_b;
    SummaryFlags flags;
    TopicOption topic;
    OutputOption html;
    OutputOption csv;
    ExpectOption gate;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("A", file_a, "The store to compare with");
        arguments.required("B", file_b, "The store whose changes are shown");
        arguments.option("--html", html.path, "Write a page with both laid over each other");
        arguments.option("--csv", csv.path, "Write one row for each figure");
        topic.declare(arguments);
        flags.declare(arguments);
        gate.declare(arguments);
        arguments.flag("--json", json, "Print one JSON document");
    }

    Exit run() override {
        gate.prepare();
        html.open(std::vector{file_a, file_b});
        csv.open(std::vector{file_a, file_b, html.path.value_or(file_a)});
        const auto [a, b, comparison] =
            lab::compare_stores(file_a, file_b, flags.options(), gate.paths());
        if (csv) csv.write(comparison_csv(comparison));
        if (html) html.write(report::comparison_page(a, b, comparison));
        if (!json) print_comparison(a, b, comparison, topic.chosen());
        return gate.conclude(comparison_json(comparison), json);
    }
};

}  // namespace

Subcommand compare_command() {
    return {"compare", "Show how two stores differ, with 95% intervals",
            "ringfall compare before.db after.db --expect 'duration.delta in -60..0'",
            std::make_shared<CompareAction>()};
}

}  // namespace ringfall::cli
