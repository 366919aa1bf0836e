#include "learn/task.hpp"

#include "engine/bots/learning/policy_config.hpp"
#include "io/text.hpp"
#include "io/warnings.hpp"
#include "modes/bots.hpp"
#include "play/games.hpp"
#include "play/overrides.hpp"
#include "replay/session.hpp"
#include "scenario/warnings.hpp"

namespace ringfall::learn {
namespace {

// The name under which replays list the driven seats, as they do those of any external bot.
constexpr std::string_view learner_name = "learner";

std::vector<AgentId> agents_named(const std::string& name, const Scenario& scenario) {
    std::vector<AgentId> agents;
    std::vector<AgentId> team;
    std::vector<std::string> known;
    for (AgentId id = 0; id < scenario.agent_count(); ++id) {
        const RosterEntry& agent = scenario.roster[id];
        const std::optional<std::string>& entry = scenario.groups[agent.group].name;
        if (agent.name == name || entry == name) agents.push_back(id);
        if (scenario.teams[agent.team].name == name) team.push_back(id);
        known.insert(known.end(), {agent.name, entry.value_or(agent.name)});
    }
    if (!agents.empty() || !team.empty()) return agents.empty() ? team : agents;
    fail(
        "found no agent or team named \"{}\"{}; allowed: an agent such as {}, or a team such as {}",
        name, did_you_mean(name, known), scenario.roster.front().name, scenario.teams.back().name);
}

std::vector<AgentId> driven_agents(std::span<const std::string> names, const Scenario& scenario) {
    if (names.empty()) return all_seats(scenario);
    std::vector<AgentId> agents;
    for (const std::string& name : names) {
        for (const AgentId agent : agents_named(name, scenario)) {
            if (std::ranges::count(agents, agent) > 0)
                fail("found the agent {} twice; allowed: each once", scenario.roster[agent].name);
            agents.push_back(agent);
        }
    }
    return agents;
}

// With no program in any seat, since the caller takes their place.
GamePtr load_undriven(const std::string& scenario, std::span<const std::string> overrides,
                      Document& document) {
    const std::optional<Replay> replay =
        is_replay(scenario) ? std::optional(read_replay(scenario)) : std::nullopt;
    document =
        replay ? Document{scenario, replay->header().last_scenario()} : load_document(scenario);
    const Json map = document.json.value("map", Json());
    for (const std::string& assignment : overrides) apply_override(document, assignment);
    if (const auto bots = document.json.find("bots");
        bots != document.json.end() && bots->is_object()) {
        bots->erase("external");
        bots->erase("external_parameters");
    }
    const bool stored_map = replay && document.json.value("map", Json()) == map;
    return build_game(document, stored_map ? build_level(*replay) : nullptr);
}

}  // namespace

TaskPtr load_task(const std::string& scenario, std::span<const std::string> overrides,
                  std::span<const std::string> names) {
    Document document;
    const GamePtr undriven = load_undriven(scenario, overrides, document);
    for (const std::string& warning : warnings_about(document, *undriven, built_in_bots))
        warn(warning);
    std::vector<AgentId> agents = driven_agents(names, undriven->scenario);
    Json& seats = document.json["bots"]["external"][learner_name];
    for (const AgentId agent : agents) seats.push_back(undriven->scenario.roster[agent].name);

    const GamePtr game = build_game(document, undriven->level);
    const auto make_encoder = dynamic_cast<const HasPolicies&>(*game->bot_config).encoder_factory();
    RewardEvents rewards(game->scenario, agents);
    return std::make_shared<const Task>(Task{
        game, std::move(agents), make_encoder(game->scenario, *game->level), std::move(rewards)});
}

Json describe_task(const Task& task) {
    const Scenario& scenario = task.game->scenario;
    const Spaces& spaces = task.spaces();
    Json agents = Json::array();
    for (const AgentId agent : task.agents) {
        const std::string_view role = task.encoder->role_of(scenario, agent);
        agents.push_back({{"name", scenario.roster[agent].name},
                          {"team", scenario.teams[scenario.roster[agent].team].name},
                          {"role", role.empty() ? Json() : Json(role)}});
    }
    Json actions = Json::array();
    for (const ActionPart& part : spaces.actions)
        actions.push_back({{"name", part.name}, {"choices", part.choices}});
    Json weights = Json::object();
    const RewardTerms defaults = default_reward_weights(spaces.reward_weights);
    for (std::size_t i = 0; i < defaults.size(); ++i) weights[reward_term_names[i]] = defaults[i];
    return {{"mode", spaces.mode}, {"tick_rate", scenario.tick_rate},
            {"agents", agents},    {"features", spaces.features},
            {"actions", actions},  {"reward_weights", weights}};
}

}  // namespace ringfall::learn
