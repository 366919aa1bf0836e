#pragma once

#include "scenario/game.hpp"

namespace ringfall {

// Places that lie off the map or hold nothing.
void warn_of_empty_places(const Game& game, std::vector<std::string>& warnings);

}  // namespace ringfall
