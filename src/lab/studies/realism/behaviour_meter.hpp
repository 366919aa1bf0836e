#pragma once

#include "engine/control/runner.hpp"
#include "lab/studies/realism/behaviour.hpp"

namespace ringfall {
struct Game;
class GameControllers;
}  // namespace ringfall

namespace ringfall::lab {

// Plays one match of any royale game and measures it, from its events and from positions sampled
// once a second. `controllers` are that game's. The watcher sees the match too.
Behaviour measure_behaviour(const Game& game, GameControllers& controllers, Seed seed,
                            const Watcher& watch = {});

}  // namespace ringfall::lab
