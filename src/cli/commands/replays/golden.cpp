#include "play/golden.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/replay_options.hpp"
#include "cli/output.hpp"
#include "cli/print/diff_report.hpp"
#include "cli/print/junit.hpp"
#include "io/output_file.hpp"

namespace ringfall::cli {
namespace {

struct GoldenAction : Action {
    std::string verb;
    std::string manifest;
    std::optional<std::string> out;
    std::optional<std::string> junit;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("ACTION", verb, "check, or update to accept what has changed");
        arguments.required("MANIFEST", manifest, "A JSON list of scenarios and seeds");
        arguments.option("--out", out, "A folder for the fresh replays that differ");
        arguments.option("--junit", junit, "Write the results to this file as JUnit XML");
        arguments.flag("--json", json, "Print one JSON document");
    }

    Json check(const GoldenMatch& match, const Replay& fresh, JunitCase& test) const {
        const std::string fresh_name =
            out ? (*out / match.replay.filename()).string() : "played afresh";
        std::optional<Replay> stored;
        try {
            stored = read_replay(match.replay);
        } catch (const Error& error) {
            test = {test.name, "unreadable", error.what()};
            if (!json) say("FAILED  {}", error.what());
            return {{"message", error.what()}};
        }
        const DiffReport report({*stored, test.name}, {fresh, fresh_name});
        if (report.identical()) {
            if (!json) say("ok      {}: {}", test.name, counted(fresh.ticks(), "tick"));
            return report.json(DiffReport::usual_limit);
        }
        const std::optional<Tick> tick = report.result().tick;
        test.failure = "different";
        test.message = tick ? fmt::format("the state first differs at tick {}", *tick)
                            : "the commands, events or length differ";
        if (out) {
            make_folder(*out);
            std::error_code absent;
            if (std::filesystem::equivalent(fresh_name, match.replay, absent)) {
                fail("--out: found the manifest's own folder; only update replaces its replays");
            }
            write_file(fresh_name, fresh.bytes());
        }
        if (!json) {
            say("FAILED  {}", test.name);
            report.print(DiffReport::usual_limit);
            say("");
        }
        return report.json(DiffReport::usual_limit);
    }

    // A replay that would change only in its build's name stays, to keep the history small.
    Json update(const GoldenMatch& match, const Replay& fresh) const {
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
        if (!current) write_file(match.replay, fresh.bytes());
        if (!json) say("{:<8}{}", current ? "kept" : "wrote", match.replay.string());
        return {{"written", !current}};
    }

    Exit run() override {
        if (verb != "check" && verb != "update") {
            fail("found the action \"{}\"; allowed: check, update", verb);
        }
        Json replays = Json::array();
        std::vector<JunitCase> cases;
        int failed = 0;
        for (const GoldenMatch& match : read_manifest(manifest)) {
            const Replay fresh(play_afresh(match));
            JunitCase& test = cases.emplace_back(JunitCase{match.replay.string()});
            const Json details = verb == "check" ? check(match, fresh, test) : update(match, fresh);
            replays.push_back(
                {{"file", test.name}, {"ok", test.failure.empty()}, {"ticks", fresh.ticks()}});
            replays.back().update(details);
            failed += test.failure.empty() ? 0 : 1;
        }
        if (junit) write_file(*junit, junit_xml("ringfall.golden", cases));
        if (json) {
            print_json({{"ok", failed == 0}, {"replays", replays}});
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
