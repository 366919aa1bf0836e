#include "export/export.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/replay_options.hpp"
#include "cli/output.hpp"

namespace ringfall::cli {
namespace {

struct ExportAction : Action {
    std::string path;
    std::string out;
    std::optional<std::string> table;
    std::optional<std::string> step;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("REPLAY", path, "A replay");
        arguments.required("--out", out, "A .db (SQLite), .csv or .jsonl file");
        arguments.option("--table", table, "Only this table; for CSV and JSON Lines, else events");
        arguments.option("--step", step, "Seconds between samples of the state; 5 if absent");
        arguments.flag("--json", json, "Print one JSON document");
    }

    Exit run() override {
        const Replay replay = read_replay(path);
        const Tick ticks = ticks_of_option("--step", step.value_or("5"), replay.header().tick_rate);
        const Exported exported = export_replay(replay, {out, table, std::max(ticks, 1)});
        if (exported.warning) warn(*exported.warning);
        if (json) {
            Json warnings = Json::array();
            if (exported.warning) warnings.push_back(*exported.warning);
            print_json({{"file", out}, {"rows", exported.rows}, {"warnings", warnings}});
            return Exit::success;
        }
        say("Wrote {}:", out);
        for (const auto& [name, rows] : exported.rows) say("{:>10}  {}", rows, name);
        return Exit::success;
    }
};

}  // namespace

Subcommand export_command() {
    return {"export", "Write a replay as SQLite, CSV or JSON Lines",
            "ringfall export match.rfr --out match.db", std::make_shared<ExportAction>()};
}

}  // namespace ringfall::cli
