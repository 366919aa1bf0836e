#pragma once

#include "scenario/game.hpp"

// The key bots.external, and the guests that a caller adds to it.

namespace ringfall {

// The names of each guest's agents.
using GuestList = std::map<std::string, std::vector<std::string>>;

// By entry of "agents": the guest whose name it gives as its bot.
using GuestEntries = std::map<std::size_t, std::string>;

// A guest's name is no bot that the mode knows, so entries that give one are made idle.
GuestEntries vacate_entries(Json& scenario, const ExternalBotFactories& external_bots);

// Adds those who are invited and not yet listed to the list, and seats all of it. Such a name is
// that of a bot, or else of an agent or its entry, or else of a team.
void seat_guests(Game& game, std::optional<GuestList>& list, const GuestEntries& entries);

// Brings in the guest of each seat, and fails if one is not invited.
Host host_of(const Game& game, const ExternalBotFactories& external_bots);

}  // namespace ringfall
