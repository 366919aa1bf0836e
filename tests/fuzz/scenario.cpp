#include "engine/control/runner.hpp"
#include "engine/state/snapshot.hpp"
#include "fuzz/inputs.hpp"
#include "fuzz/random_scenario.hpp"
#include "io/json_text.hpp"
#include "modes/bots.hpp"
#include "play/games.hpp"
#include "scenario/warnings.hpp"

// The input is a scenario file. One that is valid must resolve to itself, and play.

namespace fuzz {

using namespace ringfall;

namespace {

void play_briefly(const Game& game) {
    constexpr Tick ticks = 60;
    const std::unique_ptr<Match> match = start_match(game.scenario, game.scenario.seed);
    const std::unique_ptr<Bots> bots = game.bot_config->make_bots();
    bots->begin(*match, game.scenario.seed, all_seats(match->scenario()));
    std::vector<Command> commands;
    while (!match->over() && match->tick() < ticks) {
        commands.clear();
        bots->decide(*match, commands);
        match->step(commands);
        expect_invariants(*match);
    }
    restore(*match, snapshot_of(*match));
}

void run_scenario(std::string_view input) {
    const Document document{"fuzz", parse_json_text(input)};
    if (!document.json.is_object() || !is_affordable(document.json)) fail("not worth trying");
    const GamePtr game = build_game(document);
    try {
        warnings_about(document, *game, built_in_bots);
        expect(build_game({"again", game->resolved}, game->level)->resolved == game->resolved,
               "a resolved scenario resolves to another");
        play_briefly(*game);
    } catch (const Error& error) {
        expect(false, error.what());
    }
}

std::vector<std::string> scenario_seeds() {
    std::vector<std::string> seeds;
    for (const Json& scenario : busy_scenarios()) seeds.push_back(to_line(scenario));
    return seeds;
}

void mutate_scenario(std::string& input, Random& random) {
    if (random.chance(percent(30))) return mutate_json_text(input, random);
    input = to_line(with_keys_drawn(parse_json_text(input), 4, random));
}

}  // namespace

Target scenario_target() {
    return {"scenario", run_scenario, scenario_seeds, mutate_scenario};
}

}  // namespace fuzz
