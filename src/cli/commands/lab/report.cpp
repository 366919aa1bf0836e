#include "cli/commands/commands.hpp"
#include "cli/options/report_options.hpp"
#include "lab/store/merge.hpp"

namespace ringfall::cli {
namespace {

struct ReportAction : Action {
    std::vector<std::string> files;
    std::vector<std::string> beside_files;
    std::optional<std::string> out;
    Reporting reporting;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("STORE", files,
                           "Shards are merged; real matches are put beside simulated ones");
        arguments.option("--beside", beside_files,
                         "A store to show beside these; repeatable for shards");
        arguments.option("--out", out, "Also merge the stores into this one");
        reporting.declare(arguments);
        arguments.flag("--json", json, "Print one JSON document");
    }

    Exit run() override {
        std::vector<std::string> used = files;
        used.insert(used.end(), beside_files.begin(), beside_files.end());
        if (out) refuse_overwriting(*out, used);
        if (out) used.push_back(*out);
        if (beside_files.empty()) beside_files = lab::take_real_stores(files);

        lab::MergedStores stores(files);
        const lab::Sink each = reporting.prepare(stores.origin(), used);
        std::optional<lab::Summary> beside;
        if (!beside_files.empty())
            beside = lab::MergedStores(beside_files).summarize(reporting.options());
        const lab::Summary summary = out ? stores.copy_into(*out, reporting.options(), each)
                                         : stores.summarize(reporting.options(), each);
        return reporting.conclude(summary, json, nullptr, beside ? &*beside : nullptr);
    }
};

}  // namespace

Subcommand report_command() {
    return {"report", "Summarise stored matches, as text, JSON, CSV or a page",
            "ringfall report royale.db --html royale.html --expect 'duration.p50 in 1200..1500'",
            std::make_shared<ReportAction>()};
}

}  // namespace ringfall::cli
