#include "play/selftest.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/scenario_options.hpp"
#include "cli/output.hpp"

namespace ringfall::cli {
namespace {

struct SelftestAction : Action {
    ScenarioOptions source;
    std::optional<Seed> seed;
    std::optional<int> every;

    void declare(Arguments& arguments) override {
        source.declare(arguments);
        arguments.seed("--seed", seed, "The match's seed; the scenario's if absent");
        arguments.number("--every", every, 1, INT32_MAX,
                         "Restore a fresh match only every N ticks, which is quicker");
    }

    Exit run() override {
        const GamePtr game = source.load();
        Json checks = Json::array();
        bool ok = true;
        for (const SelfCheck& check :
             selftest(game->scenario, *game->bot_config, seed.value_or(game->scenario.seed),
                      every.value_or(1))) {
            ok = ok && !check.failed_at;
            checks.push_back(
                {{"name", check.name}, {"ok", !check.failed_at}, {"ticks", check.ticks}});
            if (check.failed_at) {
                checks.back().update({{"tick", *check.failed_at}, {"message", check.message}});
            }
            if (source.json) continue;
            if (check.failed_at) {
                say("FAILED  {}: at tick {}, {}", check.name, *check.failed_at, check.message);
            } else {
                say("ok      {}: {} ({})", check.name, check.purpose, counted(check.ticks, "tick"));
            }
        }
        if (source.json) print_json({{"ok", ok}, {"checks", checks}});
        return ok ? Exit::success : Exit::difference;
    }
};

}  // namespace

Subcommand selftest_command() {
    return {"selftest",
            "Check that a scenario plays the same after a restore, and with or without its caches",
            "ringfall selftest royale --every 50", std::make_shared<SelftestAction>()};
}

}  // namespace ringfall::cli
