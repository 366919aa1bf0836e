#pragma once

#include "scenario/game.hpp"

namespace ringfall {

struct ShrinkHooks {
    std::function<bool(const Json& scenario)> fails;

    // After each step that keeps the failure, with what the step was.
    std::function<void(const Json& scenario, const Game& game, const std::string& step)> shrank;
};

struct Shrunk {
    Json scenario;
    GamePtr game;
    int runs = 0;          // calls of fails()
    bool minimal = false;  // no step is left to try, so it was not the budget that ended it
};

// Takes agents, time, terrain, sections and list entries from a scenario that fails, for as long as
// it still does. `game` is that scenario, resolved. Only valid scenarios are tried, each at most
// once, and in an order that depends on nothing but the answers.
Shrunk shrink_scenario(Json scenario, GamePtr game, int max_runs, const ShrinkHooks& hooks);

}  // namespace ringfall
