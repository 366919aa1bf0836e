#include "scenario/seating.hpp"

#include <set>

#include "io/text.hpp"
#include "scenario/write_keys.hpp"

namespace ringfall {
namespace {

std::string bot_named_in(const Json& bot) {
    const Json name = bot.is_object() ? bot.value("name", Json()) : bot;
    return name.is_string() ? name.get<std::string>() : "";
}

std::vector<std::string> agents_meant_by(const std::string& name, Game& game,
                                         const GuestEntries& entries) {
    const Scenario& scenario = game.scenario;
    std::vector<std::string> bots;
    bots.reserve(scenario.groups.size());
    for (std::size_t group = 0; group < scenario.groups.size(); ++group) {
        bots.push_back(entries.contains(group)
                           ? entries.at(group)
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

GuestEntries vacate_entries(Json& scenario, const ExternalBotFactories& external_bots) {
    GuestEntries entries;
    const auto agents = scenario.find("agents");
    if (agents == scenario.end() || !agents->is_array()) return entries;
    for (std::size_t group = 0; group < agents->size(); ++group) {
        Json& entry = (*agents)[group];
        if (!entry.contains("bot") || !external_bots.contains(bot_named_in(entry["bot"]))) continue;
        entries[group] = bot_named_in(entry["bot"]);
        entry["bot"] = "idle";
    }
    return entries;
}

void seat_guests(Game& game, std::optional<GuestList>& list, const GuestEntries& entries) {
    for (const auto& [name, invitation] : game.external_bots) {
        if (!list) list.emplace();
        if (!list->contains(name)) (*list)[name] = agents_meant_by(name, game, entries);
    }
    for (const RosterEntry& agent : game.scenario.roster) {
        if (!entries.contains(agent.group)) continue;
        std::vector<std::string>& agents = (*list)[entries.at(agent.group)];
        if (std::ranges::count(agents, agent.name) == 0) agents.push_back(agent.name);
    }
    if (!list) return;

    std::map<std::string_view, AgentId> ids;
    for (AgentId id = 0; id < game.scenario.agent_count(); ++id)
        ids[game.scenario.roster[id].name] = id;
    Seating& seating = game.seating;
    for (const auto& [name, agents] : *list) {
        const std::size_t index = seating.seats.size();
        Seat& seat = seating.seats.emplace_back(Seat{name});
        for (const std::string& agent : agents) {
            const std::string found = fmt::format("\"{}\"", agent);
            if (!ids.contains(agent)) reject("bots.external." + name, found, "agents' names");
            const auto [place, vacant] = seating.seat_of.emplace(ids[agent], index);
            if (!vacant) {
                reject(
                    "bots.external." + name,
                    fmt::format("{}, whom \"{}\" drives", found, seating.seats[place->second].name),
                    "one bot for each agent");
            }
            seat.agents.push_back(ids[agent]);
        }
    }
}

Host host_of(const Game& game, const ExternalBotFactories& external_bots) {
    for (const Seat& seat : game.seating.seats) {
        if (external_bots.contains(seat.name)) continue;
        fail(
            "the bot \"{0}\" is another program, which only the command line can start: add "
            "--bot {0}=COMMAND, or --set bots.external=null to play without it",
            seat.name);
    }
    std::vector<std::unique_ptr<ExternalBot>> guests;
    guests.reserve(game.seating.seats.size());
    for (const Seat& seat : game.seating.seats)
        guests.push_back(external_bots.at(seat.name)(game, seat));
    return {*game.mode, game.seating, std::move(guests)};
}

}  // namespace ringfall
