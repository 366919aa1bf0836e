#include "cli/commands/commands.hpp"
#include "cli/options/replay_options.hpp"
#include "cli/options/scenario_options.hpp"
#include "cli/output.hpp"
#include "cli/print/match_summary.hpp"
#include "engine/control/runner.hpp"
#include "play/games.hpp"

namespace ringfall::cli {
namespace {

struct RunAction : Action {
    ScenarioOptions source;
    std::optional<Seed> seed;
    std::optional<std::string> out;
    TraceOption trace;

    void declare(Arguments& arguments) override {
        source.declare_with_bots(arguments);
        arguments.seed("--seed", seed, "The match's seed; the scenario's if absent");
        arguments.option("--out", out, "Record the match as this replay");
        trace.declare(arguments);
    }

    Exit run() override {
        if (trace.window && !out) fail("--trace needs --out, the replay to store the ticks in");
        const RecordOptions options = trace.options();
        const GamePtr game = source.load_to_play();
        const Scenario& scenario = game->scenario;
        MatchSummary summary(scenario);
        const Watcher watch = [&](const Match& match, auto) { summary.watch(match); };
        const Seed played = seed.value_or(scenario.seed);
        MatchResult result;
        if (out) {
            write_replay(*out, [&](const ByteSink& sink) {
                result = record(*game, played, sink, options, watch);
            });
        } else {
            result = GameControllers(*game).play(played, watch);
        }
        if (source.json) {
            print_json(summary.json(result));
        } else {
            summary.print(result);
            if (out) say("replay   {}", *out);
        }
        return Exit::success;
    }
};

}  // namespace

Subcommand run_command() {
    return {"run", "Play one match", "ringfall run royale --seed 7 --out match.rfr",
            std::make_shared<RunAction>()};
}

}  // namespace ringfall::cli
