#include "play/golden.hpp"

#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/paths.hpp"
#include "cli/print/diff_report.hpp"
#include "cli/print/junit.hpp"
#include "io/output_file.hpp"
#include "io/parallel.hpp"
#include "io/warnings.hpp"
#include "platform/processor.hpp"

namespace ringfall::cli {
namespace {

// Of one match. Threads make these, and files and lines are written afterwards, in order.
struct GoldenOutcome {
    JunitCase test;
    Json json;
    Lines lines;
    std::string fresh;  // the bytes of a replay that is to be written
};

struct GoldenAction : Action {
    std::string verb;
    std::string manifest;
    std::optional<std::string> out;
    std::optional<std::string> junit;
    std::optional<int> jobs;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("ACTION", verb, "check, or update to accept what has changed");
        arguments.required("MANIFEST", manifest, "A JSON list of scenarios and seeds");
        arguments.option("--out", out,
                         "A folder for the fresh replays that differ; one is removed again once "
                         "its match passes");
        arguments.option("--junit", junit, "Write the results to this file as JUnit XML");
        arguments.number("--jobs", jobs, 1, 1024, "Threads; one for each core if absent");
        arguments.flag("--json", json, "Print one JSON document");
    }

    void check(const GoldenMatch& match, const Replay& fresh, GoldenOutcome& outcome) const {
        JunitCase& test = outcome.test;
        std::optional<Replay> stored;
        try {
            stored = read_replay(match.replay);
        } catch (const Error& error) {
            test = {test.name, "unreadable", error.what()};
            outcome.lines.add("FAILED  {}", error.what());
            outcome.json["message"] = test.message;
            outcome.fresh = fresh.bytes();
            return;
        }
        const DiffReport report(
            {*stored, test.name},
            {fresh, out ? (*out / match.replay.filename()).string() : "played afresh"});
        outcome.json.update(report.json(DiffReport::usual_limit));
        if (report.identical())
            return outcome.lines.add("ok      {}: {}", test.name, counted(fresh.ticks(), "tick"));
        outcome.lines = report.lines(DiffReport::usual_limit);
        test = {test.name, "different", report.headline(), outcome.lines};
        outcome.lines.insert(outcome.lines.begin(), "FAILED  " + test.name);
        outcome.lines.emplace_back();
        outcome.fresh = fresh.bytes();
    }

    // A replay that would change only in its build's name stays, to keep the history small.
    static void update(const GoldenMatch& match, const Replay& fresh, GoldenOutcome& outcome) {
        bool current = false;
        try {
            const Replay stored = read_replay(match.replay);
            Comparison comparison = compare_replays(stored, fresh);
            std::erase_if(comparison.header, [](const JsonChange& c) { return c.path == "build"; });
            current = comparison.identical() && comparison.header.empty() &&
                      stored.header().schema == fresh.header().schema;
        } catch (const Error&) {
            current = false;
        }
        if (!current) outcome.fresh = fresh.bytes();
        outcome.lines.add("{:<8}{}", current ? "kept" : "wrote", match.replay.string());
        outcome.json["written"] = !current;
    }

    std::vector<GoldenOutcome> play_all(std::span<const GoldenMatch> matches) const {
        std::vector<GoldenOutcome> outcomes(matches.size());
        parallel_for(matches.size(), jobs.value_or(0), [&](WorkQueue& queue) {
            while (const auto index = queue.take()) {
                const GoldenMatch& match = matches[*index];
                GoldenOutcome& outcome = outcomes[*index];
                const Replay fresh(play_afresh(match));
                outcome.test.name = match.replay.string();
                outcome.json = {
                    {"file", outcome.test.name}, {"ok", true}, {"ticks", fresh.ticks()}};
                verb == "check" ? check(match, fresh, outcome) : update(match, fresh, outcome);
                outcome.json["ok"] = outcome.test.failure.empty();
            }
        });
        return outcomes;
    }

    bool out_is_own_folder() const {
        std::error_code absent;
        return std::filesystem::equivalent(*out, std::filesystem::absolute(manifest).parent_path(),
                                           absent);
    }

    // What an earlier check left of a match that passes now, or is listed no longer.
    void remove_old_failure(const std::filesystem::path& stored) const {
        if (verb != "check" || !out || out_is_own_folder()) return;
        const std::filesystem::path old = *out / stored.filename();
        if (remove_failed_run(old, stored) && !json)
            say("removed {}, which an earlier check left", old.string());
    }

    void write(const GoldenMatch& match, const std::string& fresh) const {
        if (fresh.empty()) return remove_old_failure(match.replay);
        if (verb == "update") return write_file(match.replay, fresh);
        if (!out) return;
        const std::filesystem::path place = *out / match.replay.filename();
        std::error_code absent;
        if (out_is_own_folder() || std::filesystem::equivalent(place, match.replay, absent)) {
            fail("--out: found the manifest's own folder; only update replaces its replays");
        }
        make_folder(*out);
        write_file(place, fresh);
    }

    Exit run() override {
        if (verb != "check" && verb != "update") {
            fail("found the action \"{}\"; allowed: check, update", verb);
        }
        const std::vector<GoldenMatch> matches = read_manifest(manifest);
        Json replays = Json::array();
        std::vector<JunitCase> cases;
        int failed = 0;
        // In rounds, so that lines appear as it goes and few replays wait in memory.
        const std::size_t round = std::size_t{8} * jobs.value_or(platform::available_cores());
        while (cases.size() < matches.size()) {
            const std::size_t count = std::min(round, matches.size() - cases.size());
            for (GoldenOutcome& outcome :
                 play_all(std::span(matches).subspan(cases.size(), count))) {
                write(matches[cases.size()], outcome.fresh);
                if (!json) outcome.lines.print();
                failed += outcome.test.failure.empty() ? 0 : 1;
                replays.push_back(std::move(outcome.json));
                cases.push_back(std::move(outcome.test));
            }
        }
        const std::vector<std::string> unlisted = unlisted_replays(manifest, matches);
        for (const std::string& file : unlisted) {
            remove_old_failure(file);
            warn(fmt::format("{} is not in {}, so nothing checks it; list it or delete it", file,
                             manifest));
        }
        if (junit) write_file(*junit, junit_xml("ringfall.golden", cases));
        if (json) {
            print_json({{"ok", failed == 0}, {"replays", replays}, {"unlisted", unlisted}});
        } else if (failed > 0) {
            say("{} of {} failed. If the change is meant: ringfall golden update {}", failed,
                cases.size(), shell_path(manifest));
        }
        return failed == 0 ? Exit::success : Exit::difference;
    }
};

}  // namespace

Subcommand golden_command() {
    return {"golden", "Play a manifest's matches afresh, and check or update their replays",
            "ringfall golden check replays/golden/manifest.json", std::make_shared<GoldenAction>()};
}

}  // namespace ringfall::cli
