#include "cli/commands/commands.hpp"
#include "cli/options/scenario_options.hpp"
#include "cli/output.hpp"
#include "core/decimal.hpp"
#include "io/text.hpp"
#include "replay/describe.hpp"

namespace ringfall::cli {
namespace {

void print_timeline(const Scenario& scenario) {
    const std::vector<PhasePlan> phases = scenario.rules->phases(scenario, scenario.seed);
    if (phases.empty()) return;
    const auto time = [&](Tick tick) { return clock_time(tick, scenario.tick_rate); };
    say("phase  announced  shrinks     ends  radius, m    dps");
    for (std::size_t i = 0; i < phases.size(); ++i) {
        const PhasePlan& phase = phases[i];
        say("{:>5}{:>11}{:>9}{:>9}{:>11}{:>7}", i + 1, time(phase.announce), time(phase.shrink),
            time(phase.end), scale(phase.to.radius, 1, one), to_decimal(phase.dps));
    }
}

struct CheckAction : Action {
    ScenarioOptions source;

    void declare(Arguments& arguments) override { source.declare_with_bots(arguments); }

    Exit run() override {
        std::vector<std::string> warnings;
        const GamePtr game = source.load(&warnings);
        for (const std::string& warning : warnings) warn(warning);
        if (source.json) {
            print_json(game->resolved);
            return Exit::success;
        }
        const Scenario& scenario = game->scenario;
        say("{} is valid: {}, {} in {}, on a map of {}.", source.name, game->mode->name,
            counted(scenario.agent_count(), "agent"), counted(std::ssize(scenario.teams), "team"),
            with_unit(to_text(scenario.map->size()), scenario.schema));
        print_timeline(scenario);
        say("With --json it is printed whole, every default filled in.");
        return Exit::success;
    }
};

}  // namespace

Subcommand check_command() {
    return {"check", "Validate a scenario and show it resolved",
            "ringfall check royale --set circles.phases.2.wait=60",
            std::make_shared<CheckAction>()};
}

}  // namespace ringfall::cli
