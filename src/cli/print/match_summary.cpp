#include "cli/print/match_summary.hpp"

#include <algorithm>

#include "cli/output.hpp"
#include "io/text.hpp"
#include "lab/metrics/figure_text.hpp"
#include "lab/metrics/gauges.hpp"
#include "lab/metrics/metrics.hpp"
#include "replay/describe.hpp"

namespace ringfall::cli {
namespace {

std::vector<std::string> winner_names(const Scenario& scenario, const MatchResult& result) {
    std::vector<std::string> names;
    if (result.winner == none) return names;
    for (const AgentId id : scenario.teams[result.winner].members)
        names.push_back(scenario.roster[id].name);
    return names;
}

std::string headline(const Scenario& scenario, const MatchResult& result, bool dead_return) {
    const auto alive = std::ranges::count_if(result.agents, &AgentSummary::alive);
    if (result.outcome == Outcome::timeout) {
        const bool some_may_wait = dead_return && alive < std::ssize(result.agents);
        return fmt::format("Timeout, with {} alive{}", alive,
                           some_may_wait ? " (not counting any due to return)" : "");
    }
    if (result.winner == none) return "A draw: nobody is left";
    const Team& team = scenario.teams[result.winner];
    int kills = 0;
    for (const AgentId id : team.members) kills += result.agents[id].kills;
    const std::string names = team.members.size() > max_team_size
                                  ? counted(std::ssize(team.members), "agent")
                                  : joined(winner_names(scenario, result));
    const std::string members =
        team.members.size() == 1 ? names : fmt::format("{} ({})", team.name, names);
    return members + (kills == 0 ? " wins" : " wins with " + counted(kills, "kill"));
}

}  // namespace

Json MatchSummary::json(const MatchResult& result) const {
    const Scenario& scenario = *scenario_;
    Json agents = Json::array();
    for (AgentId id = 0; id < scenario.agent_count(); ++id) {
        const AgentSummary& agent = result.agents[id];
        const bool alive = agent.alive();
        agents.push_back({
            {"name", scenario.roster[id].name},
            {"team", scenario.teams[scenario.roster[id].team].name},
            {"alive", alive},
            {"position", point_json(agent.position)},
            {"radius", decimal_json(agent.radius)},
            {"kills", agent.kills},
            {"deaths", deaths_.of(id)},
            {"death_time", alive ? Json() : seconds_json(agent.death_tick, scenario.tick_rate)},
            {"death_cause",
             alive ? Json() : Json(cause_names[static_cast<int>(agent.death_cause)])},
        });
    }
    return {
        {"seed", std::to_string(result.seed)},
        {"ticks", result.ticks},
        {"duration", seconds_json(result.ticks, scenario.tick_rate)},
        {"outcome", outcome_names[static_cast<int>(result.outcome)]},
        {"winners", winner_names(scenario, result)},
        {"hash", to_hex(result.hash)},
        {"agent_ticks", result.agent_ticks},
        {"deaths", deaths_.total()},
        {"agents", agents},
    };
}

MatchSummary::MatchSummary(const Scenario& scenario)
    : scenario_(&scenario),
      kill_kind_(index_named(scenario.schema.events, "kill")),
      deaths_(scenario.schema, scenario.roster.size()) {}

void MatchSummary::watch(const Match& match) {
    const Schema& schema = scenario_->schema;
    for (const Event& event : match.events()) {
        if (static_cast<std::size_t>(event.kind) != kill_kind_) continue;
        const std::vector<Field>& fields = schema.events[event.kind].fields;
        const auto value = [&](std::string_view name) {
            const auto index = index_named(fields, name);
            return index ? event.values[*index] : none;
        };
        const bool ranged =
            value("killer") != none && !by_touch(static_cast<Cause>(value("cause")));
        kills_.push_back({match.tick(), ranged ? value("distance") : none, event});
    }
    deaths_.note(match.events());
    if (!match.over()) return;
    gauges_ = lab::read_gauges(match);
    std::vector<AgentSummary> agents(scenario_->roster.size());
    for (AgentId id = 0; id < scenario_->agent_count(); ++id) agents[id] = match.summary(id);
    deaths_.note_end(agents);
}

void MatchSummary::print_kill(std::string_view title, const Kill& kill) const {
    say("{:<9}{:>5}  {}", title, clock_time(kill.tick, scenario_->tick_rate),
        kill_story(kill.event, scenario_->schema));
}

void MatchSummary::print(const MatchResult& result) const {
    say("{} after {} ({} ticks, {} agents, seed {}).",
        headline(*scenario_, result, deaths_.returns() > 0),
        clock_time(result.ticks, scenario_->tick_rate), result.ticks, result.agents.size(),
        result.seed);
    say("deaths   {}", deaths_.text());
    if (!kills_.empty()) {
        const std::size_t finale = kills_.size() - std::min<std::size_t>(3, kills_.size() - 1);
        print_kill("first", kills_.front());
        const Kill& longest = *std::ranges::max_element(kills_, {}, &Kill::distance);
        if (longest.distance != none && kills_.size() > 4) print_kill("longest", longest);
        for (std::size_t i = finale; i < kills_.size(); ++i)
            print_kill(i == finale ? "last" : "", kills_[i]);
    }
    std::vector<std::string> figures;
    for (const auto& [name, gauge] : gauges_) {
        if (gauge.value)
            figures.push_back(lab::title_of(name) + " " + lab::to_text(gauge.value, gauge.measure));
    }
    if (!figures.empty()) say("figures  {}", joined(figures));
    say("hash     {}", to_hex(result.hash));
}

}  // namespace ringfall::cli
