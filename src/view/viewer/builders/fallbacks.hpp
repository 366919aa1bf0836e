#pragma once

#include "replay/session.hpp"

// What can be had of a replay's map and render spec, even if this build cannot play it.

namespace ringfall::viewer {

// The replay's map, or else the nearest thing to it and a notice that says so.
LevelPtr level_to_draw(const Replay& replay, LevelPtr reusable, std::vector<std::string>& notices);

// The game is null if this build cannot set it up.
RenderSpec render_spec_for(const Header& header, const Game* game);

// The map's alone, if this build cannot read the scenario's.
std::vector<Place> places_to_draw(const Header& header, const Map& map);

}  // namespace ringfall::viewer
