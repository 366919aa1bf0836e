#include "lab/import/import.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/report_options.hpp"
#include "cli/output.hpp"
#include "lab/store/merge.hpp"

namespace ringfall::cli {
namespace {

struct ImportAction : Action {
    std::vector<std::string> files;
    std::string out;
    std::vector<std::string> columns;
    std::vector<std::string> causes;
    std::optional<std::string> time_unit;
    std::optional<std::string> length_unit;
    std::string decimal;
    std::optional<std::string> prefix;
    std::optional<std::string> shard;
    lab::ImportSettings settings;
    Reporting reporting;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required(
            "FILE", files,
            "PUBG match objects or telemetry, or CSV or JSON Lines of deaths; gzipped too");
        arguments.required("--out", out, "The store to make, or to add to");
        arguments.option(
            "--column", columns,
            "ROLE=NAME; the roles are match, time, player, team, cause, killer, weapon, "
            "distance, x, y, players, start and duration; repeatable");
        arguments.option("--cause", causes,
                         "WORD=CAUSE, or *=CAUSE for all unknown words; repeatable");
        arguments.option("--time-unit", time_unit, "s, ms, min, or a size in seconds such as 1/30");
        arguments.option("--length-unit", length_unit, "m, cm, mm, km, ft, or a size in metres");
        arguments.choice("--decimal", decimal, {"point", "comma"},
                         "The decimal mark, where the log's numbers can be read both ways");
        arguments.number("--players", settings.log.players, 1, 1'000'000,
                         "How many players start each match");
        arguments.number("--survivors", settings.log.survivors, 0, 1'000'000,
                         "How many are alive at the end of each match, in place of --players");
        arguments.option("--prefix", prefix, "Put before each match's name, to tell logs apart");
        arguments.option("--shard", shard, "I/N keeps every N-th match, to hold the others out");
        reporting.declare(arguments);
        arguments.flag("--json", json, "Print one JSON document");
    }

    Exit run() override {
        for (const std::string& text : columns) settings.log.map_column(text);
        for (const std::string& text : causes) settings.log.map_cause(text);
        if (time_unit) settings.log.set_time_unit(*time_unit);
        if (length_unit) settings.log.set_length_unit(*length_unit);
        if (!decimal.empty()) settings.log.decimal_mark = decimal == "comma" ? ',' : '.';
        if (shard) settings.share = parse_shard(settings.share.range, *shard);
        settings.prefix = prefix.value_or("");
        refuse_overwriting(out, files);

        for (const std::string& note : import_matches(files, out, settings)) warn(note);
        lab::MergedStores store({&out, 1});
        files.push_back(out);
        const lab::Sink each = reporting.prepare(store.origin(), files);
        return reporting.conclude(store.summarize(reporting.options(), each), json);
    }
};

}  // namespace

Subcommand import_command() {
    return {"import", "Read real matches into a results store",
            "ringfall import deaths.csv --column time=elapsed_ms --time-unit ms --players 60 --out "
            "real.db",
            std::make_shared<ImportAction>()};
}

}  // namespace ringfall::cli
