#pragma once

#include "engine/control/bots.hpp"
#include "engine/control/external_bots.hpp"
#include "map/level.hpp"
#include "scenario/document.hpp"

namespace ringfall {

inline constexpr int scenario_format = 1;

// A validated scenario with its map and its bots, ready to play.
struct Game {
    const Mode* mode = nullptr;
    LevelPtr level;
    Scenario scenario;
    std::unique_ptr<BotConfig> bot_config;  // null in a game without bots
    Seating seating;
    ExternalBotFactories external_bots;
    Json resolved;  // every default filled in; itself a valid scenario
};

// Shared, because matches and bots point into it.
using GamePtr = std::shared_ptr<const Game>;

// An error names the file, the JSON path, what was found and what is allowed. A given level stands
// in for the document's "map", which is then neither generated nor read. Without a catalog, the
// keys that only bots read are passed over, since another build may have written them.
GamePtr resolve_game(const Document& document, BotCatalog bots, LevelPtr level = {});

// Shows the keys of an empty scenario of a mode.
void visit_keys(const Mode& mode, BotCatalog bots, const std::function<void(const Slot&)>& visit);

// The default of "map.walls" under this scenario's rules. Faults are KeyErrors.
bool has_walls_by_default(const Json& scenario);

// The document's keys, each read and checked alone, so no map is built. The slot owns their values.
// Faults are KeyErrors.
Slot read_unresolved(const Document& document, BotCatalog bots);

}  // namespace ringfall
