#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/options/log_options.hpp"
#include "cli/output.hpp"
#include "cli/paths.hpp"
#include "cli/print/diff_report.hpp"
#include "cli/print/log_diff_json.hpp"
#include "cli/print/log_diff_text.hpp"
#include "cli/print/replay_summary.hpp"
#include "io/text.hpp"
#include "io/warnings.hpp"

namespace ringfall::cli {
namespace {

// What Git gives for the side on which a file does not exist.
constexpr std::string_view no_file = "/dev/null";

Replay replay_in(logs::LogFile& file) {
    std::string bytes;
    try {
        while (!file.bytes.peek().empty() && bytes.size() <= INT32_MAX) bytes += file.bytes.next();
        return Replay(std::move(bytes));
    } catch (const Error& error) {
        fail("{}: {}", file.name, error.what());
    }
}

// A renamed column, or too wide an --ignore, would otherwise pass for agreement.
std::vector<std::string> fields_left_out(const logs::LogComparison& comparison,
                                         const logs::Columns& columns) {
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < comparison.logs.size(); ++i) {
        if (comparison.own_columns[i].empty()) continue;
        lines.push_back(fmt::format("{}: not compared, since another log lacks it: {}",
                                    comparison.logs[i].name, joined(comparison.own_columns[i])));
    }
    bool has_field = false;
    for (logs::ColumnId column = 0; column < columns.size(); ++column)
        has_field = has_field || columns.role(column) == logs::Role::field;
    if (!has_field) lines.emplace_back("no field is compared, but only the ticks and ids");
    return lines;
}

struct DiffAction : Action {
    std::string a;
    std::string b;
    std::vector<std::string> more;
    std::optional<int> limit;
    LogOptions log;
    std::optional<std::string> tolerance;
    bool overlap = false;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("A", a, "A replay, a folder of them, or a CSV or JSON Lines log");
        arguments.required("B", b,
                           "What A is compared with; the files of two folders are paired by name");
        arguments.option("MORE", more, "Further logs, to find the odd one out");
        arguments.number("--limit", limit, 0, INT32_MAX,
                         "Differences to list for each table; if absent, 8, or all with --json");
        log.declare(arguments, "tick, id and table");
        arguments.option("--tolerance", tolerance, "Numbers in logs may differ by up to this much");
        arguments.flag("--overlap", overlap, "Compare only the ticks that the logs share");
        arguments.flag("--json", json, "Print one JSON document");
    }

    // Returns the whole result with --json. Otherwise it prints, and returns only "identical".
    Json diff_pair(const DiffReport::File& first, const DiffReport::File& second,
                   bool in_folder) const {
        const DiffReport report(first, second);
        if (json) return report.json(limit);
        if (in_folder && report.identical() && report.result().exact_tick) {
            say("{} and {} play the same{}.", first.name, second.name,
                report.result().header.empty() ? "" : "; their headers differ");
        } else {
            report.lines(limit.value_or(DiffReport::usual_limit)).print();
            if (in_folder) say("");
        }
        return {{"identical", report.identical()}};
    }

    Json diff_folders() const {
        const std::vector<std::filesystem::path> in_a = replays_in(a);
        const std::vector<std::filesystem::path> in_b = replays_in(b);
        std::vector<std::filesystem::path> names;
        std::ranges::set_union(in_a, in_b, std::back_inserter(names));
        if (names.empty()) fail("found no .rfr file in {} or {}", a, b);
        Json pairs = Json::array();
        std::size_t same = 0;
        for (const std::filesystem::path& name : names) {
            Json pair{{"file", name.string()}, {"identical", false}};
            const bool has_a = std::ranges::binary_search(in_a, name);
            if (has_a && std::ranges::binary_search(in_b, name)) {
                pair.update(diff_pair({read_replay(a / name), (a / name).string()},
                                      {read_replay(b / name), (b / name).string()}, true));
            } else {
                pair["missing_in"] = has_a ? "b" : "a";
                if (!json) say("{} is only in {}.", name.string(), has_a ? a : b);
            }
            same += pair["identical"] == true ? 1 : 0;
            pairs.push_back(std::move(pair));
        }
        if (!json) say("{} of {} play the same.", same, counted(std::ssize(names), "replay"));
        return {{"identical", same == names.size()}, {"pairs", pairs}};
    }

    Json diff_lone_replay() const {
        const bool added = a == no_file;
        const Replay replay = read_replay(added ? b : a);
        if (!json) say("Only {} exists: {}", added ? "B" : "A", ending_text(replay));
        Json result{{"identical", false}, {"missing_in", added ? "a" : "b"}};
        result[added ? "b" : "a"] = ending_json(replay);
        return result;
    }

    Json diff_logs(std::vector<logs::LogFile> files) const {
        logs::DiffOptions options{
            .overlap = overlap,
            .limit = limit.value_or(json ? INT32_MAX : DiffReport::usual_limit)};
        if (tolerance) {
            const logs::Value most = logs::read_word(*tolerance);
            if (!most.is_number() || !std::isfinite(most.number()) || most.number() < 0)
                fail("--tolerance: found \"{}\"; allowed: a number from 0, such as 1e-6",
                     *tolerance);
            options.tolerance = most.number();
        }
        logs::Columns columns(log.format());
        const logs::LogComparison comparison = compare_logs(std::move(files), columns, options);
        std::vector<std::string> warnings = warn_about_logs(comparison.logs, columns);
        for (std::string& warning : fields_left_out(comparison, columns)) {
            warn(warning);
            warnings.push_back(std::move(warning));
        }
        if (!json) print_log_diff(comparison, columns);
        Json result = log_diff_json(comparison, columns);
        result["warnings"] = warnings;
        return result;
    }

    void refuse_log_options() const {
        if (!more.empty()) fail("found {} inputs; only logs can be more than two", more.size() + 2);
        if (log.given() || tolerance || overlap)
            fail("--column, --ignore, --rollback, --tolerance and --overlap are only for logs");
    }

    // A pipe shows what it holds only once it is opened, and can be opened only once.
    Json diff_files() const {
        std::vector<logs::LogFile> files;
        files.push_back(logs::open_log(a));
        files.push_back(logs::open_log(b));
        for (const std::string& path : more) files.push_back(logs::open_log(path));
        if (!files[0].bytes.peek().starts_with(replay_signature))
            return diff_logs(std::move(files));
        refuse_log_options();
        return diff_pair({replay_in(files[0]), a}, {replay_in(files[1]), b}, false);
    }

    Json diff_any() const {
        std::error_code unknown;
        const bool folders =
            std::filesystem::is_directory(a, unknown) && std::filesystem::is_directory(b, unknown);
        if (!folders && !is_replay(a) && !is_replay(b)) return diff_files();
        refuse_log_options();
        if (folders) return diff_folders();
        if (a == no_file || b == no_file) return diff_lone_replay();
        return diff_pair({read_replay(a), a}, {read_replay(b), b}, false);
    }

    Exit run() override {
        const Json result = diff_any();
        if (json) print_json(result);
        return result["identical"] == true ? Exit::success : Exit::difference;
    }
};

}  // namespace

Subcommand diff_command() {
    return {"diff", "Name the first tick, entity and field at which two replays or state logs part",
            "ringfall diff before.rfr after.rfr", std::make_shared<DiffAction>()};
}

}  // namespace ringfall::cli
