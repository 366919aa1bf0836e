#include "serve/room/games.hpp"

#include <filesystem>
#include <set>

#include "netsim/trial.hpp"
#include "play/games.hpp"

namespace ringfall::serve {
namespace {

std::string queue_name(int team_size) {
    constexpr std::array names{"solo", "duo", "trio", "squad"};
    return team_size <= std::ssize(names) ? names[team_size - 1]
                                          : fmt::format("teams-of-{}", team_size);
}

QueueSpec spec_of(const Scenario& scenario) {
    QueueSpec spec;
    for (const Team& team : scenario.teams) spec.teams.push_back(narrow(std::ssize(team.members)));
    spec.name = queue_name(spec.team_size());
    return spec;
}

// A name that an agent, a team or an earlier entrant has gets a number.
std::map<AgentId, std::string> names_of_entrants(const Scenario& scenario, const MatchPlan& plan) {
    std::set<std::string> taken;
    for (const RosterEntry& agent : scenario.roster) taken.insert(agent.name);
    for (const Team& team : scenario.teams) taken.insert(team.name);
    const std::vector<AgentId> seats = seats_of(scenario, plan);
    std::map<AgentId, std::string> names;
    for (std::size_t i = 0; i < seats.size(); ++i) {
        std::string name = plan.entrants[i].name;
        for (int number = 2; !taken.insert(name).second; ++number)
            name = fmt::format("{} ({})", plan.entrants[i].name, number);
        names[seats[i]] = name;
    }
    return names;
}

// The entries of "agents", split around those who get a new name. All others keep theirs.
Json renamed_agents(const Game& game, const std::map<AgentId, std::string>& names) {
    const Scenario& scenario = game.scenario;
    std::set<std::size_t> split;
    for (const auto& [agent, name] : names) split.insert(scenario.roster[agent].group);
    Json entries = Json::array();
    bool last_is_open = false;
    for (AgentId id = 0; id < scenario.agent_count(); ++id) {
        const std::size_t group = scenario.roster[id].group;
        const bool alone =
            names.contains(id) || (split.contains(group) && scenario.groups[group].name);
        if (!alone && last_is_open && scenario.roster[id - 1].group == group) {
            entries.back()["count"] = entries.back()["count"].get<int>() + 1;
            continue;
        }
        Json& entry = entries.emplace_back(game.resolved["agents"][group]);
        entry["count"] = 1;
        if (alone) entry["name"] = names.contains(id) ? names.at(id) : scenario.roster[id].name;
        last_is_open = !alone;
    }
    return entries;
}

}  // namespace

const QueueGame& ServedScenario::queue(std::string_view wanted) const {
    return queues.at(std::ranges::find(queues, wanted, &QueueGame::name) - queues.begin());
}

ServedScenario serve_scenario(const GamePtr& game, const std::string& name,
                              const std::vector<std::string>& overrides) {
    ServedScenario served{name};
    Offering& offering = served.offering;
    offering.title = std::filesystem::path(name).stem().string();
    offering.usual_queue = spec_of(game->scenario).name;
    for (const int size : std::set{1, 2, 4, game->scenario.team_size}) {
        QueueGame queue{.simulated = game, .overrides = overrides};
        const bool own = size == game->scenario.team_size;
        if (!own) {
            Document document{name, game->resolved};
            document.json["team_size"] = size;
            queue.simulated = build_game(document, game->level);
            queue.overrides.push_back(fmt::format("team_size={}", size));
        }
        queue.networked = net::networked(*queue.simulated, name);
        const QueueSpec spec = spec_of(queue.networked->scenario);
        const bool repeats =
            spec.name == offering.usual_queue || offering.find(spec.name) != nullptr;
        if (!own && (repeats || spec.teams.size() < 2)) continue;
        queue.name = spec.name;
        served.queues.push_back(std::move(queue));
        offering.queues.push_back(spec);
    }
    return served;
}

std::vector<AgentId> seats_of(const Scenario& scenario, const MatchPlan& plan) {
    std::vector<std::size_t> taken(scenario.teams.size());
    std::vector<AgentId> seats;
    seats.reserve(plan.entrants.size());
    for (const Entrant& entrant : plan.entrants)
        seats.push_back(scenario.teams.at(entrant.team).members.at(taken[entrant.team]++));
    return seats;
}

GamePtr game_of_match(const Game& game, const MatchPlan& plan) {
    const std::map<AgentId, std::string> names = names_of_entrants(game.scenario, plan);
    const std::vector<AgentId> seats = seats_of(game.scenario, plan);
    Document document{plan.id, game.resolved};
    document.json["agents"] = renamed_agents(game, names);
    for (const auto& [agent, name] : names) {
        const Entrant& entrant = plan.entrants[std::ranges::find(seats, agent) - seats.begin()];
        const std::string label(entrant.person ? person_label : program_label);
        document.json["bots"]["external"][label].push_back(name);
    }
    return build_game(document, game.level);
}

Json public_scenario(const Game& game) {
    const Map& map = game.level->map();
    Json scenario = game.resolved;
    scenario.erase("seed");
    scenario["map"] = {{"size", point_json(map.size())},
                       {"cell_size", decimal_json(map.cell_size())}};
    // These include the map's own places, since /map.bin leaves them out.
    Json& places = scenario["places"] = Json::array();
    for (const Place& place : game.scenario.places) {
        Json& entry = places.emplace_back(Json{{"name", place.name}});
        for (const Vec2 corner : place.outline) entry["outline"].push_back(point_json(corner));
        if (!place.outline.empty()) continue;
        entry["center"] = point_json(place.center);
        entry["radius"] = decimal_json(place.radius);
    }
    return scenario;
}

}  // namespace ringfall::serve
