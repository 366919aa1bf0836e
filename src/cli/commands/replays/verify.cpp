#include "replay/verify.hpp"

#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/paths.hpp"
#include "cli/print/diff_report.hpp"
#include "cli/print/junit.hpp"
#include "io/output_file.hpp"
#include "io/parallel.hpp"
#include "io/text.hpp"
#include "io/warnings.hpp"
#include "modes/bots.hpp"

namespace ringfall::cli {
namespace {

struct CheckedFile {
    std::filesystem::path path;
    std::filesystem::path name;  // below --out
    Verdict verdict;
    std::optional<std::filesystem::path> produced;

    std::string reason() const {
        return verdict.ok() ? "" : std::string(fault_names[static_cast<int>(*verdict.fault)]);
    }
    std::string complaint() const {
        return fmt::format("{} at tick {}: {}", reason(), verdict.tick, verdict.message);
    }
};

std::vector<CheckedFile> files_to_verify(const std::vector<std::string>& paths) {
    std::vector<CheckedFile> files;
    for (const std::filesystem::path path : paths) {
        std::error_code unknown;
        if (!std::filesystem::is_directory(path, unknown)) {
            files.push_back({path, path.filename()});
            continue;
        }
        const std::vector<std::filesystem::path> names = replays_in(path);
        if (names.empty()) fail("{}: found no .rfr file to verify", path.string());
        for (const std::filesystem::path& name : names) files.push_back({path / name, name});
    }
    return files;
}

Json verdict_json(const CheckedFile& file) {
    const Verdict& verdict = file.verdict;
    Json json{{"file", file.path.string()}, {"ok", verdict.ok()}, {"ticks", verdict.ticks}};
    if (verdict.ok()) {
        json["finished"] = !verdict.partial;
        return json;
    }
    json.update({{"reason", file.reason()}, {"tick", verdict.tick}, {"message", verdict.message}});
    if (file.produced) json["produced"] = file.produced->string();
    return json;
}

void print_verdict(const CheckedFile& file) {
    const std::string name = file.path.string();
    if (file.verdict.ok()) {
        return say("ok      {}: {}{}", name, counted(file.verdict.ticks, "tick"),
                   file.verdict.partial ? ", which stop before the match ends" : "");
    }
    say("FAILED  {}: {}", name, file.complaint());
    if (file.produced) {
        say("        ringfall diff {} {}", shell_path(name), shell_path(file.produced->string()));
    } else if (file.verdict.fault == Fault::diverged) {
        say("        --out FOLDER writes what this build played, for ringfall diff");
    } else if (file.verdict.fault != Fault::too_new && file.verdict.tick > 1) {
        say("        ringfall repair recovers the ticks before that");
    }
}

struct VerifyAction : Action {
    std::vector<std::string> paths;
    bool bots = false;
    bool json = false;
    std::optional<int> jobs;
    std::optional<std::string> junit;
    std::optional<std::string> out;

    void declare(Arguments& arguments) override {
        arguments.required("REPLAY", paths, "Replays, or folders to search for them");
        arguments.flag("--bots", bots, "The bots must also give the recorded commands");
        arguments.option("--out", out,
                         "A folder for this build's run of each replay that diverges");
        arguments.option("--junit", junit, "Write the results to this file as JUnit XML");
        arguments.number("--jobs", jobs, 1, 1024, "Threads; one for each core if absent");
        arguments.flag("--json", json, "Print one JSON document");
    }

    BotCatalog catalog() const { return bots ? built_in_bots : nullptr; }

    void verify_all(std::vector<CheckedFile>& files) const {
        parallel_for(files.size(), jobs.value_or(0), [&](WorkQueue& queue) {
            Verifier verifier(catalog());
            while (const auto index = queue.take()) {
                CheckedFile& file = files[*index];
                file.verdict = verifier.verify(read_replay_bytes(file.path));
            }
        });
    }

    // Never over a replay that is being verified, or another's run.
    std::filesystem::path place_for(const CheckedFile& file,
                                    const std::vector<CheckedFile>& files) const {
        const bool one_file = files.size() == 1 && out->ends_with(".rfr");
        std::filesystem::path place = one_file ? std::filesystem::path(*out) : *out / file.name;
        const auto holds_place = [&place](const CheckedFile& other) {
            std::error_code absent;
            return other.produced == place ||
                   std::filesystem::equivalent(other.path, place, absent);
        };
        while (std::ranges::any_of(files, holds_place)) place.replace_extension(".new.rfr");
        return place;
    }

    // An older file in --out is not removed, since `golden check` may have just put it there.
    void warn_of_earlier_run(const CheckedFile& file) const {
        const std::filesystem::path place = *out / file.name;
        std::error_code absent;
        if (std::filesystem::exists(place, absent) &&
            !std::filesystem::equivalent(place, file.path, absent))
            warn(fmt::format("{} is not from this run", place.string()));
    }

    // A hash names no field, so a replay that diverges is played again and compared.
    JunitCase junit_case(const CheckedFile& file) const {
        JunitCase test{file.path.string(), file.reason(), file.complaint()};
        if (file.verdict.fault != Fault::diverged) return test;
        try {
            const Replay recorded = read_replay(file.path);
            std::string bytes;
            Verifier(catalog()).rerecord(recorded,
                                         [&bytes](std::string_view part) { bytes += part; },
                                         {.trace = {file.verdict.tick, file.verdict.tick}});
            const Replay played(std::move(bytes));
            const DiffReport report(
                {recorded, test.name},
                {played, file.produced ? file.produced->string() : "this build"});
            if (!report.identical()) test.message += "; " + report.headline();
            test.details = report.lines(DiffReport::usual_limit);
        } catch (const Error& error) {
            test.details.push_back(std::string("The fields are unknown: ") + error.what());
        }
        return test;
    }

    void write_runs(std::vector<CheckedFile>& files) const {
        Verifier verifier(catalog());
        for (CheckedFile& file : files) {
            if (file.verdict.fault != Fault::diverged) {
                warn_of_earlier_run(file);
                continue;
            }
            const std::filesystem::path place = place_for(file, files);
            make_folder(place.parent_path());
            const RecordOptions options{.trace = {file.verdict.tick, file.verdict.tick}};
            write_replay(place, [&](const ByteSink& sink) {
                verifier.rerecord(read_replay(file.path), sink, options);
            });
            file.produced = place;
        }
    }

    Exit run() override {
        std::vector<CheckedFile> files = files_to_verify(paths);
        verify_all(files);
        if (out) write_runs(files);

        Json replays = Json::array();
        std::vector<JunitCase> cases;
        std::size_t passed = 0;
        for (const CheckedFile& file : files) {
            passed += file.verdict.ok() ? 1 : 0;
            replays.push_back(verdict_json(file));
            if (junit) cases.push_back(junit_case(file));
            if (!json) print_verdict(file);
        }
        if (junit) write_file(*junit, junit_xml("ringfall.verify", cases));
        if (json) {
            print_json({{"ok", passed == files.size()}, {"replays", replays}});
        } else if (files.size() > 1) {
            say("{} of {} replays verify.", passed, files.size());
        }
        return passed == files.size() ? Exit::success : Exit::difference;
    }
};

}  // namespace

Subcommand verify_command() {
    return {"verify", "Re-simulate replays and compare every tick",
            "ringfall verify replays/ --out failed/ --junit verify.xml",
            std::make_shared<VerifyAction>()};
}

}  // namespace ringfall::cli
