#include "scenario/seating.hpp"

#include <set>

#include "io/text.hpp"
#include "scenario/write_keys.hpp"

namespace ringfall {
namespace {

std::vector<std::string> agents_meant_by(const std::string& name, Game& game,
                                         const ExternalEntries& entries) {
    const Scenario& scenario = game.scenario;
    std::vector<std::string> bots;
    bots.reserve(scenario.groups.size());
    for (std::size_t group = 0; group < scenario.groups.size(); ++group) {
        bots.push_back(entries.contains(group)
                           ? entries.at(group).name
                           : bot_named_in(write_keys(game.bot_config->bot_slot(group))));
    }
    std::array<std::vector<std::string>, 3> meanings;
    for (const RosterEntry& agent : scenario.roster) {
        if (bots[agent.group] == name) meanings[0].push_back(agent.name);
        if (agent.name == name || scenario.groups[agent.group].name == name)
            meanings[1].push_back(agent.name);
        if (scenario.teams[agent.team].name == name) meanings[2].push_back(agent.name);
    }
    for (const std::vector<std::string>& agents : meanings) {
        if (!agents.empty()) return agents;
    }
    const std::set<std::string> distinct(bots.begin(), bots.end());
    fail(
        "found no bot, agent or team named \"{}\"; allowed: one of the scenario's bots ({}), an "
        "agent such as {}, or a team such as {}",
        name, joined(std::vector(distinct.begin(), distinct.end())), scenario.roster.front().name,
        scenario.teams.front().name);
}

}  // namespace

std::string bot_named_in(const Json& bot) {
    const Json name = bot.is_object() ? bot.value("name", Json()) : bot;
    return name.is_string() ? name.get<std::string>() : "";
}

ExternalEntries take_external_entries(Json& scenario, const ExternalBotFactories& external_bots) {
    ExternalEntries entries;
    const auto agents = scenario.find("agents");
    if (agents == scenario.end() || !agents->is_array()) return entries;
    for (std::size_t group = 0; group < agents->size(); ++group) {
        Json& entry = (*agents)[group];
        if (!entry.contains("bot") || !external_bots.contains(bot_named_in(entry["bot"]))) continue;
        Json parameters = entry["bot"].is_object() ? entry["bot"] : Json::object();
        parameters.erase("name");
        entries[group] = {bot_named_in(entry["bot"]), std::move(parameters)};
        entry["bot"] = "idle";
    }
    return entries;
}

void add_external_parameters(const Scenario& scenario, const ExternalEntries& entries,
                             std::optional<ExternalParameters>& parameters) {
    for (const RosterEntry& agent : scenario.roster) {
        const auto entry = entries.find(agent.group);
        if (entry == entries.end() || entry->second.parameters.empty()) continue;
        if (!parameters) parameters.emplace();
        (*parameters)[agent.name] = to_line(entry->second.parameters);
    }
}

void resolve_seating(Game& game, std::optional<ExternalBotList>& list,
                     const ExternalEntries& entries) {
    for (const auto& [name, factory] : game.external_bots) {
        if (!list) list.emplace();
        if (!list->contains(name)) (*list)[name] = agents_meant_by(name, game, entries);
    }
    for (const RosterEntry& agent : game.scenario.roster) {
        if (!entries.contains(agent.group)) continue;
        std::vector<std::string>& agents = (*list)[entries.at(agent.group).name];
        if (std::ranges::count(agents, agent.name) == 0) agents.push_back(agent.name);
    }

    std::map<std::string_view, AgentId> ids;
    for (AgentId id = 0; id < game.scenario.agent_count(); ++id)
        ids[game.scenario.roster[id].name] = id;
    Seating& seating = game.seating;
    for (const auto& [name, agents] : list.value_or(ExternalBotList())) {
        const std::size_t index = seating.external_bots.size();
        ExternalBotSpec& bot = seating.external_bots.emplace_back(ExternalBotSpec{name});
        for (const std::string& agent : agents) {
            const std::string found = fmt::format("\"{}\"", agent);
            if (!ids.contains(agent)) reject("bots.external." + name, found, "agents' names");
            const auto [place, vacant] = seating.external_bot_of.emplace(ids[agent], index);
            if (!vacant) {
                const std::string& other = seating.external_bots[place->second].name;
                reject("bots.external." + name, fmt::format("{}, whom \"{}\" drives", found, other),
                       "one bot for each agent");
            }
            bot.agents.push_back(ids[agent]);
        }
    }
    for (AgentId id = 0; id < game.scenario.agent_count(); ++id) {
        const bool external = seating.external_bot_of.contains(id);
        (external ? seating.external_seats : seating.built_in_seats).push_back(id);
    }
}

}  // namespace ringfall
