#include "cli/commands/commands.hpp"
#include "cli/options/report_options.hpp"
#include "cli/print/comparison_text.hpp"
#include "lab/store/merge.hpp"
#include "lab/studies/compare_json.hpp"
#include "view/report/pages.hpp"

namespace ringfall::cli {
namespace {

struct CompareAction : Action {
    std::string file_a;
    std::string file_b;
    SummaryFlags flags;
    OutputOption html;
    ExpectOption gate;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("A", file_a, "The store to compare with");
        arguments.required("B", file_b, "The store whose changes are shown");
        arguments.option("--html", html.path, "Write a page with both laid over each other");
        flags.declare(arguments);
        gate.declare(arguments);
        arguments.flag("--json", json, "Print one JSON document");
    }

    Exit run() override {
        gate.prepare();
        html.open(std::vector{file_a, file_b});
        lab::Sample sample_a(flags.options());
        lab::Sample sample_b(flags.options());
        const lab::Summary a = read(file_a, sample_a);
        const lab::Summary b = read(file_b, sample_b);
        const lab::Comparison comparison = compare(sample_a, sample_b);
        if (html) html.write(report::comparison_page(a, b, comparison));
        if (!json) print_comparison(a, b, comparison);
        return gate.conclude(comparison_json(comparison), json);
    }

    static lab::Summary read(const std::string& file, lab::Sample& sample) {
        lab::Summary summary = lab::MergedStores({&file, 1})
                                   .summarize(sample.options, [&](const lab::MatchRecord& match) {
                                       sample.add(match);
                                   });
        if (summary.matches == 0) fail("{} holds no matches to compare", file);
        return summary;
    }
};

}  // namespace

Subcommand compare_command() {
    return {"compare", "Show how two stores differ, with 95% intervals",
            "ringfall compare before.db after.db --expect 'duration.delta in -60..0'",
            std::make_shared<CompareAction>()};
}

}  // namespace ringfall::cli
