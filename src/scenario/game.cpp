#include "scenario/game.hpp"

#include "io/json_text.hpp"
#include "modes/modes.hpp"
#include "scenario/map_source.hpp"
#include "scenario/policy_file.hpp"
#include "scenario/read_keys.hpp"
#include "scenario/removals.hpp"
#include "scenario/seating.hpp"
#include "scenario/write_keys.hpp"

namespace ringfall {
namespace {

// A game while its keys are being read.
class Draft {
public:
    Draft(const Json& json, BotCatalog bots) {
        for (const Mode& mode : modes()) mode_names_.push_back(mode.name);
        refuse_newer_format(json);
        if (json.contains("mode") && !json["mode"].is_null())
            read_keys(json["mode"], mode_slot(), "mode");
        game->mode = &modes()[mode_index_];
        refuse_newer_rules(json);
        game->scenario.rules_revision = game->mode->rules_revision;
        game->scenario.rules = game->mode->make_rules();
        if (bots != nullptr) game->bot_config = bots(game->mode->name);
        if (json.contains("map")) map.kind = map_kind_of(json["map"]);
        read_keys(json, root());
        schema_.reset();
    }

    Slot root() {
        return {ObjectSlot{[this] { return root_keys(); }}};
    }

    Keys root_keys() {
        const Keys head{
            key("$schema", "For editors: a file made by `ringfall schema`", schema_),
            key("format", "The scenario format", format_, whole_numbers(1, scenario_format)),
            key("extends", "A scenario that this one changes", extends_),
            key("description", "For people; the match does not read it", description_),
            {"mode", "The game that is played", mode_slot()},
            key("rules_revision", "Plays by the rules of an earlier release; the latest if absent",
                game->scenario.rules_revision, whole_numbers(1, game->mode->rules_revision)),
        };
        const Keys world{
            required(key("map", "A scenario needs a map, such as {\"size\": [1000, 1000]}", map)),
            required(
                {"agents", "A scenario needs agents, such as [{\"count\": 10}]", agents_slot()}),
        };
        Keys keys = head + keys_of(game->scenario) + world + game->scenario.rules->keys();
        if (!game->bot_config) return keys;
        const Keys bots{
            {"bots", "Settings that all bots share", {ObjectSlot{[this] { return bots_keys(); }}}}};
        return keys + bots;
    }

    // Fills in the default of "map.walls". Under rules without walls the key stays unwritten, so
    // the resolved scenario is still that of older replays and stores.
    void settle_walls(const Level* given) {
        const Scenario& scenario = game->scenario;
        if (map.walls || !scenario.rules->has_walled_houses(scenario)) return;
        map.walls = given == nullptr || given->map().has_walls();
    }

    // A map file's places are written into the scenario, so that replays and stores keep them.
    void keep_imported_places() const {
        Scenario& scenario = game->scenario;
        if (map.kind != MapSource::Kind::imported || scenario.places.empty()) return;
        scenario.place_entries.emplace();
        for (const Place& place : scenario.places)
            scenario.place_entries->push_back(entry_of(place));
    }

    std::shared_ptr<Game> game = std::make_shared<Game>();
    MapSource map;
    std::optional<ExternalBotList> external;
    std::optional<ExternalParameters> external_parameters;

private:
    static void refuse_newer_format(const Json& json) {
        const auto format = json.find("format");
        if (format == json.end() || !format->is_number() || *format <= scenario_format) return;
        reject("format", describe(*format) + ", which needs a newer Ringfall",
               std::to_string(scenario_format));
    }

    void refuse_newer_rules(const Json& json) const {
        const std::int32_t latest = game->mode->rules_revision;
        const auto revision = json.find("rules_revision");
        if (revision == json.end() || !revision->is_number() || *revision <= latest) return;
        reject("rules_revision",
               fmt::format("revision {}, which needs a newer Ringfall", describe(*revision)),
               fmt::format("up to {} in the mode {}", latest, game->mode->name));
    }

    Slot mode_slot() {
        return {ChoiceSlot{mode_names_, [this] { return mode_index_; },
                           [this](std::size_t index) { mode_index_ = index; }}};
    }

    Keys group_keys(std::size_t group) const {
        Keys keys = keys_of(game->scenario.groups[group]) + game->scenario.rules->agent_keys(group);
        if (!game->bot_config) return keys;
        return keys + Keys{{"bot", "A bot's name, or an object with its name and parameters",
                            game->bot_config->bot_slot(group)}};
    }

    Slot agents_slot() const {
        Slot slot = slot_of(game->scenario.groups);
        std::get<ListSlot>(slot.target).at = [this](std::size_t group) {
            return Slot{ObjectSlot{[this, group] { return group_keys(group); }}};
        };
        return slot;
    }

    Keys bots_keys() {
        return game->bot_config->keys() +
               Keys{key("external", "By name, the agents of each bot that --bot starts", external),
                    key("external_parameters",
                        "By agent, its external bot's parameters, as JSON text",
                        external_parameters)};
    }

    std::vector<std::string_view> mode_names_;
    std::size_t mode_index_ = 0;
    std::int32_t format_ = scenario_format;
    std::optional<std::string> extends_;  // merged away by now; listed so that a slip suggests it
    std::optional<std::string> description_;
    std::optional<std::string> schema_;
};

Json without_bots(Json scenario) {
    if (!scenario.is_object()) return scenario;
    scenario.erase("bots");
    if (!scenario.contains("agents")) return scenario;
    for (Json& group : scenario["agents"]) {
        if (group.is_object()) group.erase("bot");
    }
    return scenario;
}

// Empty unless the fault is a reference to something that was removed.
std::string blame_removals(const Document& document, BotCatalog bots, const KeyError& fault) {
    try {
        return references_to_removed(document, read_unresolved(document, bots), fault.path());
    } catch (const KeyError&) {
        return {};
    }
}

}  // namespace

GamePtr resolve_game(const Document& document, BotCatalog bots, LevelPtr level) {
    try {
        if (!document.json.value("extends", Json()).is_null()) {
            reject("extends", "it outside a file", "\"extends\" in a scenario file");
        }
        Json json = bots != nullptr ? document.json : without_bots(document.json);
        const ExternalEntries entries = take_external_entries(json, document.external_bots);
        Draft draft(json, bots);
        Game& game = *draft.game;
        draft.settle_walls(level.get());
        game.level = level ? std::move(level) : std::make_shared<Level>(build_layers(draft.map));
        resolve(game.scenario, game.level->map());
        draft.keep_imported_places();
        if (game.bot_config) {
            game.bot_config->resolve(game.scenario, *game.level);
            game.bot_config->load_policies(game.scenario, *game.level,
                                           {read_policy, find_shipped_policy});
        }
        game.external_bots = document.external_bots;
        resolve_seating(game, draft.external, entries);
        add_external_parameters(game.scenario, entries, draft.external_parameters);
        game.resolved = write_keys(draft.root());
        return draft.game;
    } catch (const KeyError& error) {
        if (const std::string blame = blame_removals(document, bots, error); !blame.empty())
            throw Error(blame);
        const bool bot = error.path().ends_with(".bot") || error.path().ends_with(".bot.name");
        fail("{}: {}: {}{}", document.origin_of(error.path()), error.path(), error.what(),
             bot ? ", or a NAME of --bot NAME=COMMAND" : "");
    }
}

void visit_keys(const Mode& mode, BotCatalog bots, const std::function<void(const Slot&)>& visit) {
    Draft draft({{"mode", mode.name}, {"map", {{"size", {1, 1}}}}, {"agents", Json::array()}},
                bots);
    visit(draft.root());
}

bool has_walls_by_default(const Json& scenario) {
    Json rules{{"map", {{"size", {1, 1}}}}, {"agents", Json::array()}};
    for (const char* const name : {"mode", "rules_revision"}) {
        if (scenario.contains(name)) rules[name] = scenario[name];
    }
    Draft draft(rules, nullptr);
    draft.settle_walls(nullptr);
    return draft.map.walls.value_or(false);
}

Slot read_unresolved(const Document& document, BotCatalog bots) {
    Json json = bots != nullptr ? document.json : without_bots(document.json);
    take_external_entries(json, document.external_bots);
    const auto draft = std::make_shared<Draft>(json, bots);
    return {ObjectSlot{[draft] { return draft->root_keys(); }}};
}

}  // namespace ringfall
