#include "replay/session.hpp"

#include <algorithm>

#include "io/text.hpp"
#include "replay/converted.hpp"
#include "replay/translation.hpp"
#include "scenario/map_source.hpp"
#include "scenario/read_keys.hpp"

namespace ringfall {
namespace {

[[noreturn]] void refuse_as_newer(const Header& header, std::string_view need) {
    fail(Fault::too_new, "this build ({}) cannot play what Ringfall {} wrote: {}", build_name(),
         header.build, need);
}

MapLayers layers_of(const Replay& replay) {
    std::optional<MapLayers> stored = replay.imported_map();
    try {
        const Json map = replay.header().scenario.value("map", Json::object());
        MapSource source{.kind = map_kind_of(map)};
        read_keys(map, slot_of(source), "map");
        return stored ? with_walls_if_wanted(std::move(*stored), source) : build_layers(source);
    } catch (const KeyError& error) {
        refuse_as_newer(replay.header(), fmt::format("{}: {}", error.path(), error.what()));
    }
}

GamePtr game_of(const Header& header, const Json& scenario, const LevelPtr& level,
                BotCatalog bots) {
    try {
        return resolve_game({"its scenario", scenario}, bots, level);
    } catch (const Error& error) {
        refuse_as_newer(header, error.what());
    }
}

void require_playable(const Header& header, const Game& game) {
    const Schema& own = game.scenario.schema;
    for (const auto list : {&Schema::tables, &Schema::commands, &Schema::events}) {
        const std::vector<std::string> missing = only_in(header.schema.*list, own.*list);
        if (!missing.empty()) refuse_as_newer(header, "it lacks " + joined(missing));
    }
    if (header.schema.labels.at("agent") != own.labels.at("agent") ||
        header.tick_rate != game.scenario.tick_rate) {
        fail(Fault::corrupt, "the header does not fit its own scenario");
    }
}

std::vector<GamePtr> games_of(const Header& header, const LevelPtr& level, BotCatalog bots) {
    std::vector<GamePtr> games{game_of(header, header.scenario, level, bots)};
    require_playable(header, *games[0]);
    for (const Fork& fork : header.forks) {
        games.push_back(game_of(header, fork.scenario, level, bots));
        if (games.back()->scenario.schema != games[0]->scenario.schema) {
            fail(Fault::corrupt, "the fork at tick {} does not fit its match", fork.tick);
        }
    }
    return games;
}

}  // namespace

LevelPtr build_level(const Replay& replay) {
    return std::make_shared<const Level>(layers_of(replay));
}

LevelPtr level_of(const Replay& replay, LevelPtr reusable) {
    if (replay.header().mode == converted_mode) {
        fail(Fault::too_new, "it was converted from a log, so it has no rules to play");
    }
    const Hash recorded = replay.header().map_hash;
    if (reusable && hash_of(reusable->map().layers()) == recorded) return reusable;
    LevelPtr level = build_level(replay);
    if (const Hash built = hash_of(level->map().layers()); built != recorded) {
        fail(Fault::diverged, "this build makes another map of the scenario (hash {}, not {})",
             to_hex(built), to_hex(recorded));
    }
    return level;
}

ReplaySession::ReplaySession(const Header& header, const LevelPtr& level, BotCatalog bots)
    : seed_(header.seed),
      forks_(header.forks),
      games_(games_of(header, level, bots)),
      runner_(game().scenario, seed_) {
    if (bots == nullptr) return;
    bots_ = game().bot_config->make_bots();
    runner_.seat(*bots_, game().seating.built_in_seats);
    runner_.seat(recorded_, game().seating.external_seats);
}

std::span<const Command> ReplaySession::decide(std::span<const Command> recorded) {
    take_due_forks();
    for (const Command& command : recorded) recorded_.push(command);
    return runner_.decide();
}

void ReplaySession::step(std::span<const Command> commands) {
    take_due_forks();
    runner_.step(commands);
}

void ReplaySession::take_due_forks() {
    while (forks_taken_ < forks_.size() && forks_[forks_taken_].tick <= match().tick()) take_fork();
}

void ReplaySession::take_fork() {
    const std::optional<Seed> seed = forks_[forks_taken_++].seed;
    const std::unique_ptr<Match> played = runner_.change_scenario(game().scenario, seed);
    if (!bots_) return;
    const Seating& seating = game().seating;
    bots_->adopt(*played, *game().bot_config, seed, seating.built_in_seats);
    runner_.reseat(*bots_, seating.built_in_seats);
    runner_.reseat(recorded_, seating.external_seats);
}

void ReplaySession::restore(Tick tick, const Snapshot& state) {
    const auto taken = static_cast<std::size_t>(
        std::ranges::count_if(forks_, [tick](const Fork& fork) { return fork.tick < tick; }));
    if (std::exchange(forks_taken_, taken) != taken || tick == 0) {
        runner_ = MatchRunner(game().scenario, seed_);
    }
    if (tick > 0) ringfall::restore(runner_.match(), state);
}

}  // namespace ringfall
