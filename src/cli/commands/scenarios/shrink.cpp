#include "play/shrink.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/output_option.hpp"
#include "cli/options/scenario_options.hpp"
#include "cli/output.hpp"
#include "core/decimal.hpp"
#include "external/bot_files.hpp"
#include "io/file_guard.hpp"
#include "io/temporary_folder.hpp"
#include "platform/child_process.hpp"
#include "play/games.hpp"

namespace ringfall::cli {
namespace {

// Runs the user's command on candidates, which it keeps in a folder of its own.
class Trials {
public:
    Trials(const std::vector<std::string>& words, std::chrono::milliseconds patience)
        : file_((folder_.path() / "candidate.json").string()), patience_(patience) {
        for (std::string word : words) {
            for (std::size_t at = 0; (at = word.find("{}", at)) != std::string::npos;
                 at += file_.size())
                word.replace(at, 2, file_);
            words_.push_back(std::move(word));
        }
    }

    // Nothing if it outlasts the patience.
    std::optional<int> exit_code(const Json& scenario, bool show_errors = false) const {
        write_file(file_, to_pretty(scenario) + '\n');
        using Errors = platform::ChildProcess::Errors;
        platform::ChildProcess child(words_, show_errors ? Errors::shown : Errors::hidden);
        const std::optional<platform::Ending> ending = child.wait(patience_);
        return ending ? std::optional(ending->exit_code) : std::nullopt;
    }

private:
    TemporaryFolder folder_;
    std::string file_;
    std::vector<std::string> words_;
    std::chrono::milliseconds patience_;
};

struct ShrinkAction : Action {
    ScenarioOptions source;
    std::vector<std::string> command;
    std::string out;
    std::optional<int> runs;
    std::optional<std::string> timeout;
    bool same_exit = false;

    void declare(Arguments& arguments) override {
        source.declare_with_bots(arguments);
        arguments.command("COMMAND", command,
                          "After --, a command that fails; {} stands for the scenario being tried");
        arguments.required("--out", out, "The smallest scenario on which it still fails");
        arguments.number("--runs", runs, 1, INT32_MAX,
                         "The most runs of the command; 500 if absent");
        arguments.option("--timeout", timeout,
                         "Seconds after which a run is ended, and counts as no failure");
        arguments.flag("--same-exit", same_exit,
                       "Only the exit code of the first run is a failure");
    }

    std::chrono::milliseconds patience() const {
        if (!timeout) return std::chrono::years(1);
        const std::optional<std::int64_t> time = parse_decimal(*timeout);
        if (!time || *time < milliseconds(1) || *time > any_time.high)
            fail("--timeout: found \"{}\"; allowed: 0.001 to 86400 seconds", *timeout);
        return std::chrono::milliseconds(*time / milliseconds(1));
    }

    // A word may be a whole command for a shell, as after `sh -c`.
    void protect_files_of_command() const {
        for (const std::string& word : command) {
            note_input(word);
            for (const external::CommandWord& part : external::words_of_command(word)) {
                if (!part.file.empty()) note_input(part.file);
            }
        }
    }

    // Its errors are shown, since a mistake in the command would otherwise pass for the failure.
    int first_failure(const Trials& trials, const Json& scenario) const {
        const std::optional<int> code = trials.exit_code(scenario, true);
        if (!code) fail("the command outlasts --timeout on {} itself", source.name);
        if (*code == 0)
            fail("the command does not fail on {}, so there is nothing to keep", source.name);
        if (*code == 126 || *code == 127)
            fail("the command exits with {}, which means that a program cannot be started", *code);
        return *code;
    }

    Exit run() override {
        const auto names_file = [](const std::string& word) {
            return word.find("{}") != std::string::npos;
        };
        if (std::none_of(command.begin(), command.end(), names_file))
            fail("found no {{}} in a command after --; for example: -- ./check.sh {{}}");
        refuse_overwriting(out, {&source.name, 1});
        protect_files_of_command();
        Json scenario;
        const GamePtr game = source.load(nullptr, &scenario);
        // A replay's imported map is in no file that a candidate could name.
        build_game({source.name, scenario, {}, game->external_bots});

        const Trials trials(command, patience());
        const int first = first_failure(trials, scenario);
        int count = 1;
        int last = first;
        int code = first;
        const auto fails = [&](const Json& candidate) {
            ++count;
            code = trials.exit_code(candidate).value_or(0);
            return same_exit ? code == first : code != 0;
        };
        // Written at every step, so that an interrupt leaves the best so far.
        const auto shrank = [&](const Json& smaller, const Game& resolved,
                                const std::string& step) {
            write_file(out, to_pretty(smaller) + '\n');
            last = code;
            if (source.json) return;
            complain(fmt::format("run {}, {}: {}", count,
                                 counted(resolved.scenario.agent_count(), "agent"), step));
        };
        write_file(out, to_pretty(scenario) + '\n');
        // The last run is kept for trying the result again.
        const int budget = runs.value_or(500);
        const Shrunk shrunk =
            shrink_scenario(scenario, game, std::max(budget - 2, 0), {fails, shrank});
        if (count < budget && !fails(shrunk.scenario))
            complain(
                "warning: the result did not fail when it was tried again, so the command is "
                "flaky");
        if (last != first) {
            complain(
                fmt::format("warning: the command exited with {} at first, and with {} on the "
                            "result; --same-exit keeps to one failure",
                            first, last));
        }
        report(*game, shrunk, count, last);
        return Exit::success;
    }

    void report(const Game& before, const Shrunk& shrunk, int count, int code) const {
        const Scenario& after = shrunk.game->scenario;
        if (source.json) {
            Json result;
            result["file"] = out;
            result["agents"] = after.agent_count();
            result["agents_before"] = before.scenario.agent_count();
            result["runs"] = count;
            result["minimal"] = shrunk.minimal;
            result["exit_code"] = code;
            return print_json(result);
        }
        say("Wrote {} after {}: {} of {}, {} s, on a map of {}.", out, counted(count, "run"),
            after.agent_count(), counted(before.scenario.agent_count(), "agent"),
            to_decimal(after.time_limit), to_text(after.map->size()));
        if (!shrunk.minimal)
            say("The runs were used up. Shrink that file, or raise --runs, to go on.");
    }
};

}  // namespace

Subcommand shrink_command() {
    return {"shrink", "Make a scenario smaller for as long as a command still fails on it",
            "ringfall shrink royale --out small.json -- ./check.sh {}",
            std::make_shared<ShrinkAction>()};
}

}  // namespace ringfall::cli
