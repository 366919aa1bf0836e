#pragma once

#include "scenario/game.hpp"

// The key bots.external, and the external bots that a caller adds to it.

namespace ringfall {

// The names of each external bot's agents.
using ExternalBotList = std::map<std::string, std::vector<std::string>>;

// By entry of "agents": the external bot whose name it gives as its bot.
using ExternalEntries = std::map<std::size_t, std::string>;

// An external bot's name is none that the mode knows, so entries that give one are made idle.
ExternalEntries take_external_entries(Json& scenario, const ExternalBotFactories& factories);

// Adds the game's factories to the list, and sets its seating from that. A factory's name is that
// of a bot, or else of an agent or its entry, or else of a team.
void resolve_seating(Game& game, std::optional<ExternalBotList>& list,
                     const ExternalEntries& entries);

}  // namespace ringfall
