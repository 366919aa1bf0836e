#include "scenario/game.hpp"

#include "io/json_text.hpp"
#include "play/overrides.hpp"
#include "scenario/map_source.hpp"
#include "scenario/read_keys.hpp"
#include "scenario/seating.hpp"
#include "scenario/write_keys.hpp"

namespace ringfall {
namespace {

// A game while its keys are being read.
class Draft {
public:
    explicit Draft(const Json& json) {
        for (const Mode& mode : modes()) mode_names_.push_back(mode.name);
        refuse_newer_format(json);
        if (json.contains("mode") && !json["mode"].is_null())
            read_keys(json["mode"], mode_slot(), "mode");
        game->mode = &modes()[mode_index_];
        game->scenario.rules = game->mode->make_rules();
        game->bot_config = game->mode->make_bot_config();
        if (json.contains("map")) map.kind = map_kind_of(json["map"]);
        read_keys(json, root());
        schema_.reset();
    }

    Slot root() {
        return {ObjectSlot{[this] { return root_keys(); }}};
    }

    std::shared_ptr<Game> game = std::make_shared<Game>();
    MapSource map;
    std::optional<GuestList> guests;

private:
    static void refuse_newer_format(const Json& json) {
        const auto format = json.find("format");
        if (format == json.end() || !format->is_number() || *format <= scenario_format) return;
        reject("format", describe(*format) + ", which needs a newer Ringfall",
               std::to_string(scenario_format));
    }

    Slot mode_slot() {
        return {ChoiceSlot{mode_names_, [this] { return mode_index_; },
                           [this](std::size_t index) { mode_index_ = index; }}};
    }

    Keys group_keys(std::size_t group) const {
        return keys_of(game->scenario.groups[group]) + game->scenario.rules->agent_keys(group) +
               Keys{{"bot", "A bot's name, or an object with its name and parameters",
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
               Keys{key("external", "By name, the agents of each bot that --bot starts", guests)};
    }

    Keys root_keys() {
        const Keys head{
            key("$schema", "For editors: a file made by `ringfall schema`", schema_),
            key("format", "The scenario format", format_, whole_numbers(1, scenario_format)),
            key("extends", "A scenario that this one changes", extends_),
            key("description", "For people; the match does not read it", description_),
            {"mode", "The game that is played", mode_slot()},
        };
        const Keys world{
            required(key("map", "A scenario needs a map, such as {\"size\": [1000, 1000]}", map)),
            required(
                {"agents", "A scenario needs agents, such as [{\"count\": 10}]", agents_slot()}),
        };
        const Keys bots{
            {"bots", "Settings that all bots share", {ObjectSlot{[this] { return bots_keys(); }}}}};
        return head + keys_of(game->scenario) + world + game->scenario.rules->keys() + bots;
    }

    std::vector<std::string_view> mode_names_;
    std::size_t mode_index_ = 0;
    std::int32_t format_ = scenario_format;
    std::optional<std::string> extends_;  // merged away by now; listed so that a slip suggests it
    std::optional<std::string> description_;
    std::optional<std::string> schema_;
};

}  // namespace

GamePtr build_game(const Document& document, std::shared_ptr<const Level> level) {
    try {
        if (!document.json.value("extends", Json()).is_null()) {
            reject("extends", "it outside a file", "\"extends\" in a scenario file");
        }
        Json json = document.json;
        const GuestEntries entries = vacate_entries(json, document.external_bots);
        Draft draft(json);
        Game& game = *draft.game;
        game.level = level ? std::move(level) : std::make_shared<Level>(build_layers(draft.map));
        resolve(game.scenario, game.level->map());
        game.bot_config->resolve(game.scenario, *game.level);
        game.external_bots = document.external_bots;
        seat_guests(game, draft.guests, entries);
        game.resolved = write_keys(draft.root());
        return draft.game;
    } catch (const KeyError& error) {
        const bool bot = error.path().ends_with(".bot") || error.path().ends_with(".bot.name");
        fail("{}: {}: {}{}", document.origin_of(error.path()), error.path(), error.what(),
             bot ? ", or a NAME of --bot NAME=COMMAND" : "");
    }
}

GamePtr load_game(const std::string& name_or_path, std::span<const std::string> overrides) {
    Document document = load_document(name_or_path);
    for (const std::string& assignment : overrides) apply_override(document, assignment);
    return build_game(document);
}

std::unique_ptr<Bots> make_bots(const Game& game) {
    std::unique_ptr<Bots> own = game.bot_config->make_bots();
    if (game.seating.seats.empty()) return own;
    return with_guests(std::move(own), host_of(game, game.external_bots));
}

std::vector<std::string> bot_names(const Game& game, Seed seed) {
    std::vector<std::string> names;
    names.reserve(game.scenario.roster.size());
    for (AgentId id = 0; id < game.scenario.agent_count(); ++id)
        names.push_back(game.bot_config->describe(id, seed));
    for (const auto& [agent, seat] : game.seating.seat_of)
        names[agent] = game.seating.seats[seat].name;
    return names;
}

void visit_keys(const Mode& mode, const std::function<void(const Slot&)>& visit) {
    Draft draft({{"mode", mode.name}, {"map", {{"size", {1, 1}}}}, {"agents", Json::array()}});
    visit(draft.root());
}

Json with_defaults(const Json& scenario) {
    try {
        return write_keys(Draft(scenario).root());
    } catch (const KeyError&) {
        return scenario;
    }
}

Json without_bots(Json scenario) {
    if (!scenario.is_object()) return scenario;
    scenario.erase("bots");
    if (!scenario.contains("agents")) return scenario;
    for (Json& group : scenario["agents"]) {
        if (group.is_object()) group["bot"] = "idle";
    }
    return scenario;
}

}  // namespace ringfall
