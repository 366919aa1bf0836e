#pragma once

#include "modes/royale/state/world.hpp"
#include "net/config.hpp"
#include "scenario/game.hpp"

// The messages about a whole match: `match`, `out` and `result`.

namespace ringfall::serve {

// The keys of `match` that are the same for all.
Json match_json(const Game& game, const net::NetConfig& config);

// The keys of `match` for one seat, or for a spectator, whose agent is none.
Json seat_json(const Scenario& scenario, AgentId agent);

Json out_json(const royale::World& world, AgentId agent);

// Without the paths of the replay.
Json result_json(const Game& game, const royale::World& world);

}  // namespace ringfall::serve
