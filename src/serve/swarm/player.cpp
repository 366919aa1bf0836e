#include "serve/swarm/player.hpp"

#include "netsim/trial.hpp"
#include "play/games.hpp"

namespace ringfall::serve {
namespace {

GamePtr game_in(const Json& message, const LevelPtr& level) {
    if (!has(message, "scenario") || !message["scenario"].is_object()) fail("scenario: found none");
    GamePtr game = build_game({"the server's scenario", message["scenario"]}, level);
    if (game->mode->name != "royale") fail("the server's scenario is no royale");
    net::require_scripted_bots(*game);
    return game;
}

}  // namespace

KnownMatch::KnownMatch(const Json& message, const LevelPtr& level)
    : game(game_in(message, level)),
      scratch(static_cast<const royale::RoyaleBotConfig&>(*game->bot_config)) {}

}  // namespace ringfall::serve
