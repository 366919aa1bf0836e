#include "cli/options/scenario_options.hpp"

#include "cli/options/population_options.hpp"
#include "cli/output.hpp"
#include "io/input_file.hpp"
#include "modes/bots.hpp"
#include "platform/shell.hpp"
#include "play/games.hpp"
#include "play/overrides.hpp"
#include "replay/session.hpp"
#include "scenario/warnings.hpp"

namespace ringfall::cli {
namespace {

// With the replay's seed, and a fork's changes.
Document document_of(const Replay& replay, const std::string& name) {
    Document document{name, replay.header().last_scenario()};
    document.json["seed"] = std::to_string(replay.header().last_seed());
    return document;
}

}  // namespace

void ScenarioOptions::declare(Arguments& arguments) {
    arguments.required("SCENARIO", name,
                       takes_replay ? "A scenario file, a shipped one's name, or a replay"
                                    : "A scenario file, or a shipped one's name");
    arguments.option(
        "--set", overrides,
        "PATH=VALUE or PATH*=FACTOR changes a key, and * in PATH is every key; repeatable");
    arguments.flag("--json", json, "Print one JSON document");
}

void ScenarioOptions::declare_with_bots(Arguments& arguments) {
    declare(arguments);
    declare_population(arguments, overrides);
    bot_options.declare(arguments);
}

void ScenarioOptions::refuse_replay() const {
    if (!first_bytes(name).starts_with(replay_signature)) return;
    fail("{}: found a replay; allowed: a scenario. `ringfall check {} --json` prints the replay's",
         name, platform::shell_word(name));
}

lab::Variations ScenarioOptions::variations() const {
    refuse_replay();
    lab::Variations scenario(name, overrides, bot_options.external_bots());
    scenario.note_external_bots(bot_options.programs(), bot_options.as_typed());
    return scenario;
}

std::pair<Document, GamePtr> ScenarioOptions::read_and_build() const {
    const std::optional<Replay> replay =
        is_replay(name) ? std::optional(read_replay(name)) : std::nullopt;
    Document document = replay ? document_of(*replay, name) : load_document(name);
    document.external_bots = bot_options.external_bots();
    const Json map = document.json.value("map", Json());
    std::vector<std::string> changes;
    changes.reserve(overrides.size());
    for (const std::string& assignment : overrides)
        changes.push_back(apply_override(document, assignment));
    const bool stored_map = replay && document.json.value("map", Json()) == map;
    GamePtr game = build_game(document, stored_map ? build_level(*replay) : nullptr);
    if (!json) {
        for (const std::string& change : changes) print_line(change);
    }
    return {std::move(document), std::move(game)};
}

GamePtr ScenarioOptions::load(std::vector<std::string>* warnings, Json* merged) const {
    const auto [document, game] = read_and_build();
    if (warnings != nullptr) *warnings = warnings_about(document, *game, built_in_bots);
    if (merged != nullptr) *merged = document.json;
    return game;
}

GamePtr ScenarioOptions::load_to_play() const {
    const auto [document, game] = read_and_build();
    for (const std::string& warning : doubted_keys(document, *game)) warn(warning);
    return game;
}

}  // namespace ringfall::cli
