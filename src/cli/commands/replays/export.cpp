#include "export/export.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/replay_options.hpp"
#include "cli/output.hpp"
#include "cli/paths.hpp"

namespace ringfall::cli {
namespace {

// A folder stands for the replays in it.
std::vector<std::string> files_among(std::span<const std::string> inputs) {
    std::vector<std::string> files;
    for (const std::filesystem::path input : inputs) {
        std::error_code unknown;
        if (!std::filesystem::is_directory(input, unknown)) {
            files.push_back(input.string());
            continue;
        }
        const std::vector<std::filesystem::path> names = replays_in(input);
        if (names.empty()) fail("{}: found no .rfr file in this folder", input.string());
        for (const std::filesystem::path& name : names) files.push_back((input / name).string());
    }
    return files;
}

struct ExportAction : Action {
    std::vector<std::string> inputs;
    std::string out;
    std::optional<std::string> table;
    std::optional<std::string> step;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("FILE", inputs, "Replays and folders of them, or else stores");
        arguments.required("--out", out, "A .db (SQLite), .csv or .jsonl file");
        arguments.option("--table", table,
                         "Only this table. If absent, SQLite gets all, and CSV and JSON Lines get "
                         "a replay's events or a store's deaths");
        arguments.option("--step", step, "Seconds between samples of the state; 5 if absent");
        arguments.flag("--json", json, "Print one JSON document");
    }

    Exit run() override {
        ExportRequest request{.inputs = files_among(inputs), .path = out, .table = table};
        if (step) request.step = seconds_of_option("--step", *step);
        const Exported exported = export_files(request);
        for (const std::string& warning : exported.warnings) warn(warning);
        if (json) {
            print_json({{"file", out}, {"rows", exported.rows}, {"warnings", exported.warnings}});
            return Exit::success;
        }
        say("Wrote {}:", out);
        for (const auto& [name, rows] : exported.rows) say("{:>10}  {}", rows, name);
        return Exit::success;
    }
};

}  // namespace

Subcommand export_command() {
    return {"export", "Write replays or stores as SQLite, CSV or JSON Lines",
            "ringfall export match.rfr --out match.db", std::make_shared<ExportAction>()};
}

}  // namespace ringfall::cli
