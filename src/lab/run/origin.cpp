#include "lab/run/origin.hpp"

#include "io/json_text.hpp"
#include "lab/metrics/gauges.hpp"
#include "lab/metrics/places.hpp"
#include "platform/shell.hpp"
#include "play/games.hpp"
#include "replay/diff/json_changes.hpp"

namespace ringfall::lab {
namespace {

// Without what cannot change a batch. The map's hash stands for its file, wherever that lies.
Json comparable_scenario(const std::string& scenario) {
    Json json = parse_json_text(scenario);
    json.erase("seed");
    const Json description = json.value("description", Json());
    if (!description.is_string() || !description.get<std::string>().starts_with(fork_description))
        json.erase("description");
    json.erase("rules_revision");  // compared apart, since 1.0 did not write it here
    rename_map_files(json, [](const std::string&) { return std::string(); });
    return json;
}

void name_subjects(const Game& game, Origin& origin) {
    const Scenario& scenario = game.scenario;
    for (const GunSpec& gun : scenario.rules->guns()) origin.guns.insert(gun.name);
    origin.ideal_kills = scenario.rules->ideal_kills({});
    const std::vector<double> shares = land_shares(scenario);
    for (std::size_t i = 0; i < shares.size(); ++i)
        origin.places[scenario.places[i].name] = shares[i];

    for (const RosterEntry& entrant : scenario.roster)
        origin.traits["group"].insert(group_name(game, entrant.group));
    for (const ExternalBotSpec& bot : game.seating.external_bots)
        origin.traits["bot"].insert(bot.name);
    std::set<std::size_t> groups;
    for (const AgentId agent : game.seating.built_in_seats) {
        if (!groups.insert(scenario.roster[agent].group).second) continue;
        const BotVariety variety = game.bot_config->variety(agent);
        origin.traits["bot"].insert(variety.names.begin(), variety.names.end());
        origin.traits["skill"].insert(variety.skills.begin(), variety.skills.end());
    }
}

}  // namespace

const std::set<std::string>& Origin::values_of(std::string_view trait) const {
    static const std::set<std::string> no_values;
    const auto found = traits.find(trait);
    return found == traits.end() ? no_values : found->second;
}

std::string group_name(const Game& game, std::size_t group) {
    return game.scenario.groups[group].name.value_or(std::to_string(group));
}

Origin origin_of(const Game& game, const std::string& name,
                 std::span<const std::string> overrides) {
    Origin origin{.simulated = true,
                  .name = name,
                  .command = "ringfall run " + platform::shell_word(name),
                  .scenario = to_line(game.resolved),
                  .rules_revision = std::to_string(game.scenario.rules_revision),
                  .bots_revision = std::to_string(game.bot_config->revision()),
                  .map_hash = to_hex(hash_of(game.level->map().layers())),
                  .extent = {{}, place_of(game.level->map().size())},
                  .lengths = measure_of_lengths(game.scenario.schema)};
    for (const std::string& assignment : overrides) {
        origin.name += ", " + assignment;
        origin.command += " --set " + platform::shell_word(assignment);
    }
    for (const Tally& tally : game.scenario.rules->tallies())
        origin.counts.emplace_back(tally.name);
    origin.gauges = blank_gauges(game.scenario, bot_names(game, 0));
    name_subjects(game, origin);
    return origin;
}

std::vector<JsonChange> scenario_changes(const Origin& a, const Origin& b) {
    return changes_between(comparable_scenario(a.scenario), comparable_scenario(b.scenario));
}

std::string mismatch(const Origin& there, const Origin& here) {
    if (there.simulated != here.simulated) {
        return there.simulated ? "the matches there are simulated, and these are real"
                               : "the matches there are real, and these are simulated";
    }
    if (!here.simulated) return {};
    const auto changes = scenario_changes(there, here);
    if (std::ranges::count(changes, "description", &JsonChange::path) > 0)
        return "they are not forks of the same moment of the same replay";
    if (!changes.empty()) {
        const auto words = [](const Json& value) {
            return value.is_null() ? "unset" : describe(value);
        };
        return fmt::format("another scenario: {} is {} there and {} here", changes[0].path,
                           words(changes[0].a), words(changes[0].b));
    }
    if (there.rules_revision != here.rules_revision) {
        return fmt::format("the rules are revision {} there and {} here", there.rules_revision,
                           here.rules_revision);
    }
    if (there.bots_revision != here.bots_revision) {
        return fmt::format("the bots are revision {} there and {} here", there.bots_revision,
                           here.bots_revision);
    }
    if (there.map_hash != here.map_hash) return "the map's contents differ";
    return program_mismatch(there.programs, here.programs);
}

GamePtr rebuild_game(const Origin& origin) {
    if (!origin.simulated) return nullptr;
    try {
        GamePtr game =
            resolve_game(make_document(origin.name, parse_json_text(origin.scenario)), nullptr);
        return to_hex(hash_of(game->level->map().layers())) == origin.map_hash ? game : nullptr;
    } catch (const Error&) {
        return nullptr;
    }
}

}  // namespace ringfall::lab
