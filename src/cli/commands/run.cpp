#include "bots/play.hpp"
#include "cli/account.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/scenario_options.hpp"

namespace ringfall::cli {
namespace {

struct RunAction : Action {
    ScenarioOptions source;
    std::optional<Seed> seed;

    void declare(Arguments& arguments) override {
        source.declare(arguments);
        arguments.seed("--seed", seed, "The match's seed; the scenario's if absent");
    }

    Exit run() override {
        const GamePtr game = source.load();
        const Scenario& scenario = game->scenario;
        Account account(scenario);
        const MatchResult result =
            play(scenario, *game->lineup->make_bots(), seed.value_or(scenario.seed),
                 [&](const Match& match, auto) { account.watch(match); });
        if (source.json) {
            print_json(result_json(scenario, result));
        } else {
            account.print(result);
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
