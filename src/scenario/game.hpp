#pragma once

#include "engine/control/external_bots.hpp"
#include "map/level.hpp"
#include "scenario/document.hpp"

namespace ringfall {

inline constexpr int scenario_format = 1;

// A validated scenario with its map and its bots, ready to play.
struct Game {
    const Mode* mode = nullptr;
    std::shared_ptr<const Level> level;
    Scenario scenario;
    std::unique_ptr<BotConfig> bot_config;  // the built-in bots
    Seating seating;
    ExternalBotFactories external_bots;
    Json resolved;  // every default filled in; itself a valid scenario
};

// Shared, because matches and bots point into it.
using GamePtr = std::shared_ptr<const Game>;

// An error names the file, the JSON path, what was found and what is allowed. A given level
// stands in for the document's "map", which is then neither generated nor read.
GamePtr build_game(const Document& document, std::shared_ptr<const Level> level = {});

// A file or a shipped scenario, with --set assignments.
GamePtr load_game(const std::string& name_or_path, std::span<const std::string> overrides = {});

// The bots of all agents, guests included.
std::unique_ptr<Bots> make_bots(const Game& game);

// A short name for what drives each agent in a seed's match.
std::vector<std::string> bot_names(const Game& game, Seed seed);

// Shows the keys of an empty scenario of a mode.
void visit_keys(const Mode& mode, const std::function<void(const Slot&)>& visit);

// The JSON with the defaults that do not depend on the map; unchanged if it is not valid.
Json with_defaults(const Json& scenario);

// The JSON without the keys that only bots read, which another build may not understand.
Json without_bots(Json scenario);

}  // namespace ringfall
