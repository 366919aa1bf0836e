#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/options/replay_options.hpp"
#include "cli/output.hpp"
#include "cli/print/diff_report.hpp"

namespace ringfall::cli {
namespace {

struct DiffAction : Action {
    std::string a;
    std::string b;
    std::optional<int> limit;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("A", a, "A replay, or a folder of them");
        arguments.required("B", b, "Another; the files of two folders are paired by name");
        arguments.number("--limit", limit, 0, INT32_MAX,
                         "Differences to list for each table; 8, or all in JSON");
        arguments.flag("--json", json, "Print one JSON document");
    }

    // Has "identical", and with --json all the rest.
    Json diff_pair(const std::string& a_path, const std::string& b_path,
                   bool observation_rows) const {
        const Replay a_replay = read_replay(a_path);
        const Replay b_replay = read_replay(b_path);
        const DiffReport report({a_replay, a_path}, {b_replay, b_path});
        if (json) return report.json(limit);
        if (observation_rows && report.identical() && report.result().exact_tick) {
            say("{} and {} play the same{}.", a_path, b_path,
                report.result().header.empty() ? "" : "; their headers differ");
        } else {
            report.print(limit.value_or(DiffReport::usual_limit));
            if (observation_rows) say("");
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
                pair.update(diff_pair(a / name, b / name, true));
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

    Exit run() override {
        std::error_code unknown;
        const bool folders =
            std::filesystem::is_directory(a, unknown) && std::filesystem::is_directory(b, unknown);
        const Json result = folders ? diff_folders() : diff_pair(a, b, false);
        if (json) print_json(result);
        return result["identical"] == true ? Exit::success : Exit::difference;
    }
};

}  // namespace

Subcommand diff_command() {
    return {"diff", "Name the first tick, entity and field at which two replays part",
            "ringfall diff before.rfr after.rfr", std::make_shared<DiffAction>()};
}

}  // namespace ringfall::cli
