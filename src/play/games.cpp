#include "play/games.hpp"

#include "modes/bots.hpp"
#include "play/overrides.hpp"

namespace ringfall {

GamePtr build_game(const Document& document, LevelPtr level) {
    return resolve_game(document, built_in_bots, std::move(level));
}

GamePtr load_game(const std::string& name_or_path, std::span<const std::string> overrides) {
    Document document = load_document(name_or_path);
    for (const std::string& assignment : overrides) apply_override(document, assignment);
    return build_game(document);
}

std::vector<std::string> bot_names(const Game& game, Seed seed) {
    std::vector<std::string> names(game.scenario.roster.size());
    for (const AgentId agent : game.seating.built_in_seats)
        names[agent] = game.bot_config->describe(agent, seed);
    for (const auto& [agent, bot] : game.seating.external_bot_of)
        names[agent] = game.seating.external_bots[bot].name;
    return names;
}

ExternalBots start_external_bots(const Game& game, const ExternalBotFactories& factories) {
    for (const ExternalBotSpec& spec : game.seating.external_bots) {
        if (factories.contains(spec.name)) continue;
        fail(
            "the bot \"{0}\" is another program, which only the command line can start: add "
            "--bot {0}=COMMAND, or --set bots.external=null to play without it",
            spec.name);
    }
    std::vector<std::unique_ptr<ExternalBot>> bots;
    bots.reserve(game.seating.external_bots.size());
    for (const ExternalBotSpec& spec : game.seating.external_bots)
        bots.push_back(factories.at(spec.name)(game, spec));
    return {*game.mode, game.seating, std::move(bots)};
}

GameControllers::GameControllers(const Game& game)
    : game_(&game),
      built_in_(game.bot_config->make_bots()),
      external_(start_external_bots(game, game.external_bots)) {}

MatchResult GameControllers::play(Seed seed, const Watcher& watch) {
    const Seating& seating = game_->seating;
    MatchRunner runner(game_->scenario, seed);
    runner.seat(*built_in_, seating.built_in_seats);
    if (!seating.external_bots.empty()) runner.seat(external_, seating.external_seats);
    return runner.play(watch);
}

MatchResult record(const Game& game, Seed seed, ByteSink sink, const RecordOptions& options,
                   const Watcher& watch) {
    Recorder recorder(header_of(game, seed), game.level->map(), std::move(sink), options);
    return GameControllers(game).play(seed, [&](const Match& match, auto commands) {
        recorder.watch(match, commands);
        if (watch) watch(match, commands);
    });
}

std::string record_bytes(const Game& game, Seed seed, const RecordOptions& options) {
    std::string bytes;
    record(game, seed, [&bytes](std::string_view part) { bytes += part; }, options);
    return bytes;
}

}  // namespace ringfall
