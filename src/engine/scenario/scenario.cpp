#include "engine/scenario/scenario.hpp"

#include <set>

#include "core/decimal.hpp"
#include "engine/state/match.hpp"

namespace ringfall {
namespace {

// A name is repeated for each agent of its entry.
void check_name(const std::optional<std::string>& name, const std::string& path) {
    constexpr std::size_t longest = 256;
    if (!name || (!name->empty() && name->size() <= longest)) return;
    reject(path, fmt::format("a name of {} bytes", name->size()), fmt::format("1 to {}", longest));
}

void name_agents(Scenario& scenario) {
    std::set<std::string> taken;
    for (std::size_t index = 0; index < scenario.groups.size(); ++index) {
        const AgentGroup& group = scenario.groups[index];
        const std::string path = fmt::format("agents.{}", index);
        if (scenario.agent_count() + group.count > max_agents) {
            reject(path + ".count",
                   fmt::format("{} agents in all", scenario.agent_count() + group.count),
                   fmt::format("up to {}", max_agents));
        }
        check_name(group.name, path + ".name");
        check_name(group.team, path + ".team");
        if (group.position) require_on_map(*scenario.map, *group.position, path + ".position");
        for (int member = 1; member <= group.count; ++member) {
            std::string name = group.name.value_or(fmt::format("bot-{}", scenario.roster.size()));
            if (group.name && group.count > 1) name += fmt::format("-{}", member);
            if (!taken.insert(name).second) {
                reject(path + ".name", fmt::format("a second agent named \"{}\"", name),
                       "a different name for each agent");
            }
            scenario.roster.push_back({name, none, index});
        }
    }
    if (scenario.roster.empty()) reject("agents", "no agent", "one or more");
}

// Agents that name no team fill teams of team_size in their order; alone, the team has their name.
void form_teams(Scenario& scenario) {
    std::map<std::string, TeamId> named;
    const auto team_name = [&scenario](std::size_t group) {
        const std::optional<std::string>& given = scenario.groups[group].team;
        return given ? given : scenario.rules->default_team(group);
    };
    for (std::size_t group = 0; group < scenario.groups.size(); ++group) {
        if (const auto name = team_name(group)) named.emplace(*name, none);
    }
    const auto add_team = [&scenario](const std::string& name) {
        scenario.teams.push_back({name});
        return narrow(std::ssize(scenario.teams)) - 1;
    };
    TeamId filling = none;
    for (AgentId id = 0; id < scenario.agent_count(); ++id) {
        RosterEntry& entrant = scenario.roster[id];
        if (const auto name = team_name(entrant.group)) {
            if (named[*name] == none) named[*name] = add_team(*name);
            entrant.team = named[*name];
        } else {
            if (filling == none ||
                std::ssize(scenario.teams[filling].members) == scenario.team_size) {
                std::string own = scenario.team_size == 1
                                      ? entrant.name
                                      : fmt::format("team-{}", scenario.teams.size());
                while (named.contains(own)) own += "'";
                filling = add_team(own);
            }
            entrant.team = filling;
        }
        scenario.teams[entrant.team].members.push_back(id);
    }
}

Schema full_schema(const Scenario& scenario) {
    Schema schema = scenario.rules->schema(scenario);
    schema.labels["outcome"] = as_labels(outcome_names);
    schema.labels["cause"] = as_labels(cause_names);
    for (const RosterEntry& entrant : scenario.roster)
        schema.labels["agent"].push_back(entrant.name);
    for (const Team& team : scenario.teams) schema.labels["team"].push_back(team.name);
    return schema;
}

}  // namespace

Keys keys_of(Scenario& s) {
    return {
        key("seed", "The match's seed, unless the command line gives one", s.seed),
        key("tick_rate", "Steps a second", s.tick_rate, whole_numbers(1, max_tick_rate)),
        key("time_limit", "When the match ends as a timeout", s.time_limit,
            Range{1, any_time.high, "s"}),
        key("team_size", "The size of the teams formed of agents that name none", s.team_size,
            whole_numbers(1, max_team_size)),
        key("places", "Named parts of the map, beside those that the map has", s.place_entries),
    };
}

Keys keys_of(AgentGroup& g) {
    return {
        key("name", "With a count, the agents are NAME-1, NAME-2 and so on", g.name),
        key("team", "Agents that name the same team play together", g.team),
        key("count", "How many agents this entry stands for", g.count,
            whole_numbers(0, max_agents)),
        key("position", "Where they start; drawn from the seed if absent", g.position,
            any_coordinate),
    };
}

void resolve(Scenario& scenario, const Map& map) {
    scenario.map = &map;
    scenario.places =
        resolve_places(scenario.place_entries.value_or(std::vector<PlaceEntry>()), map.layers());
    name_agents(scenario);
    form_teams(scenario);
    scenario.rules->resolve(scenario);
    scenario.schema = full_schema(scenario);
}

std::unique_ptr<Match> start_match(const Scenario& scenario, Seed seed) {
    return scenario.rules->start(scenario, seed);
}

std::string to_text(Vec2 point) {
    return fmt::format("[{}, {}]", to_decimal(point.x), to_decimal(point.y));
}

void require_on_map(const Map& map, Vec2 point, const std::string& path) {
    if (map.contains(point)) return;
    reject(path, to_text(point),
           fmt::format("a point on the map, from [0, 0] to {}", to_text(map.size())));
}

}  // namespace ringfall
