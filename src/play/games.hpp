#pragma once

#include "engine/control/runner.hpp"
#include "replay/recorder.hpp"
#include "scenario/game.hpp"

// Games with the built-in bots in them.

namespace ringfall {

// As resolve_game().
GamePtr build_game(const Document& document, LevelPtr level = {});

// A file or a shipped scenario, with --set assignments.
GamePtr load_game(const std::string& name_or_path, std::span<const std::string> overrides = {});

// A short name for what drives each agent in a seed's match.
std::vector<std::string> bot_names(const Game& game, Seed seed);

// Starts each of the game's external bots, and fails if one has no factory.
ExternalBots start_external_bots(const Game& game, const ExternalBotFactories& factories);

// The controllers of all of a game's seats. One thread reuses them from match to match.
class GameControllers {
public:
    explicit GameControllers(const Game& game);

    MatchResult play(Seed seed, const Watcher& watch = {});

private:
    const Game* game_;
    std::unique_ptr<Bots> built_in_;
    ExternalBots external_;
};

// Plays a match and records it. The watcher sees it too.
MatchResult record(const Game& game, Seed seed, ByteSink sink, const RecordOptions& options = {},
                   const Watcher& watch = {});

// The same, as the bytes of a file.
std::string record_bytes(const Game& game, Seed seed, const RecordOptions& options = {});

}  // namespace ringfall
