#pragma once

#include "scenario/game.hpp"

namespace ringfall {

// Places, and the parts of the map that the rules name, which lie off the map or hold nothing.
void warn_of_empty_places(const Document& document, const Game& game,
                          std::vector<std::string>& warnings);

}  // namespace ringfall
