#pragma once

#include "replay/stage.hpp"

// What can be had of a replay's map and look, even if this build cannot play it.

namespace ringfall::viewer {

// The replay's map, or else the nearest thing to it and a notice that says so.
ArenaPtr scenery_of(const Replay& replay, ArenaPtr reusable, std::vector<std::string>& notices);

// The game is null if this build cannot set it up.
Look look_for(const Header& header, const Game* game);

}  // namespace ringfall::viewer
