#pragma once

#include "scenario/game.hpp"

// The key bots.external, and the external bots that a caller adds to it.

namespace ringfall {

// The names of each external bot's agents.
using ExternalBotList = std::map<std::string, std::vector<std::string>>;

// By agent, a JSON object as text: only the bot knows what its keys mean.
using ExternalParameters = std::map<std::string, std::string>;

// An entry of "agents" that gives an external bot's name as its bot.
struct ExternalEntry {
    std::string name;
    Json parameters;  // the other keys of its "bot"
};
using ExternalEntries = std::map<std::size_t, ExternalEntry>;

// The name in the value of an entry's "bot", which is a name or an object; empty if it has none.
std::string bot_named_in(const Json& bot);

// The mode would refuse an external bot's name, so entries that give one get the bot "idle".
ExternalEntries take_external_entries(Json& scenario, const ExternalBotFactories& external_bots);

// Adds the game's factories to the list, and sets its seating from that. A factory's name is that
// of a bot, or else of an agent or its entry, or else of a team.
void resolve_seating(Game& game, std::optional<ExternalBotList>& list,
                     const ExternalEntries& entries);

// Keeps the parameters that take_external_entries() took out of the entries.
void add_external_parameters(const Scenario& scenario, const ExternalEntries& entries,
                             std::optional<ExternalParameters>& parameters);

}  // namespace ringfall
