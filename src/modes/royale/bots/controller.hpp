#pragma once

#include "modes/royale/bots/config.hpp"
#include "modes/royale/bots/turn.hpp"

namespace ringfall::royale {

// All bots of a match: it asks the perception who must think, and gives each of those a turn.
std::unique_ptr<Bots> make_royale_bots(const RoyaleBotConfig& bot_config);

// A mind as it is at tick 0.
void begin_mind(Mind& mind, const RoyaleBotConfig& bot_config, AgentId agent, Seed seed);

// One thought of the chosen bot.
void take_turn(Turn& turn, const BotChoice& choice);

}  // namespace ringfall::royale
