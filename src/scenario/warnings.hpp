#pragma once

#include "scenario/game.hpp"

namespace ringfall {

// What is valid in a scenario, but probably not meant.
std::vector<std::string> warnings_about(const Document& document, const Game& game,
                                        BotCatalog bots);

// Only those that the mode gives about its own keys.
std::vector<std::string> doubted_keys(const Document& document, const Game& game);

}  // namespace ringfall
