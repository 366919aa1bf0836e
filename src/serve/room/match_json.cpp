#include "serve/room/match_json.hpp"

#include "core/sort.hpp"
#include "engine/control/runner.hpp"
#include "modes/royale/mode.hpp"
#include "modes/royale/rules/motion/walking.hpp"
#include "net/server/spectators/spectating.hpp"
#include "serve/room/games.hpp"
#include "serve/room/news_json.hpp"

namespace ringfall::serve {
namespace {

Json roster_entry_json(const Game& game, AgentId agent) {
    const auto driver = game.seating.external_bot_of.find(agent);
    const bool person = driver != game.seating.external_bot_of.end() &&
                        game.seating.external_bots[driver->second].name == person_label;
    const RosterEntry& entry = game.scenario.roster[agent];
    return {{"name", entry.name}, {"team", entry.team}, {"person", person}};
}

Tick last_tick_of(const royale::World& world, AgentId agent) {
    return world.alive(agent) ? world.tick() : world.agents[agent].death_tick;
}

// By team: one more than the teams that lasted longer.
std::vector<int> places_of_teams(const royale::World& world) {
    std::vector<Tick> ends;
    for (TeamId team = 0; team < std::ssize(world.scenario.teams); ++team) {
        Tick& end = ends.emplace_back(net::is_in_play(world, team) ? world.tick() + 1 : 0);
        for (const AgentId member : world.scenario.teams[team].members)
            end = std::max(end, last_tick_of(world, member));
        if (team == world.progress->winner) end = world.tick() + 2;
    }
    std::vector<int> places;
    places.reserve(ends.size());
    for (const Tick end : ends)
        places.push_back(1 + narrow(std::ranges::count_if(ends, [=](Tick t) { return t > end; })));
    return places;
}

Json score_json(const royale::World& world, AgentId agent, std::span<const int> places) {
    return {{"place", places[world.team_of(agent)]},
            {"kills", world.agents[agent].kills},
            {"survived", seconds_json(last_tick_of(world, agent), world.tick_rate())}};
}

}  // namespace

Json match_json(const Game& game, const net::NetConfig& config) {
    Json roster = Json::array();
    for (const AgentId agent : all_seats(game.scenario))
        roster.push_back(roster_entry_json(game, agent));
    return {{"tick_rate", game.scenario.tick_rate},
            {"interpolation", decimal_json(config.interpolation * one / net::second)},
            {"spectator_delay", decimal_json(config.spectator_delay)},
            {"walls", game.level->map().has_walls()},
            {"roster", roster},
            {"scenario", public_scenario(game)}};
}

Json seat_json(const Scenario& scenario, AgentId agent) {
    const royale::Settings& rules = royale::settings_of(scenario);
    const royale::Physique& physique = rules.groups[scenario.roster[std::max(agent, 0)].group];
    const auto speed = [&](royale::Gait gait) {
        return decimal_json(walking_speed(rules, physique, royale::Status::standing, gait));
    };
    return {{"agent", agent_json(scenario, agent)},
            {"walking",
             {{"radius", decimal_json(physique.radius)},
              {"run", speed(royale::Gait::run)},
              {"sprint", speed(royale::Gait::sprint)},
              {"crouch", speed(royale::Gait::crouch)},
              {"crawl", decimal_json(rules.knockdown ? rules.knockdown->crawl_speed : 0)},
              {"health", decimal_json(physique.health)}}}};
}

Json out_json(const royale::World& world, AgentId agent) {
    Json message{{"type", "out"}, {"teams", world.scenario.teams.size()}};
    message.update(score_json(world, agent, places_of_teams(world)));
    return message;
}

Json result_json(const Game& game, const royale::World& world) {
    const std::vector<int> places = places_of_teams(world);
    std::vector<AgentId> ranking = all_seats(game.scenario);
    sort_by(ranking, [&](AgentId id) {
        return std::tuple{places[world.team_of(id)], world.team_of(id), -world.agents[id].kills};
    });
    Json winners = Json::array();
    Json players = Json::array();
    for (const AgentId agent : ranking) {
        players.emplace_back(roster_entry_json(game, agent))
            .update(score_json(world, agent, places));
        if (world.team_of(agent) == world.progress->winner)
            winners.push_back(game.scenario.roster[agent].name);
    }
    return {{"type", "result"},
            {"outcome", outcome_names[static_cast<int>(world.progress->outcome)]},
            {"winners", winners},
            {"duration", seconds_json(world.tick(), world.tick_rate())},
            {"players", players}};
}

}  // namespace ringfall::serve
