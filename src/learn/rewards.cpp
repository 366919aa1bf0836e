#include "learn/rewards.hpp"

namespace ringfall::learn {

RewardTerms default_reward_weights(const std::map<std::string, Ratio>& by_name) {
    RewardTerms weights{};
    for (const auto& [name, weight] : by_name)
        weights.at(std::ranges::find(reward_term_names, name) - reward_term_names.begin()) =
            to_float(weight);
    return weights;
}

RewardEvents::RewardEvents(const Scenario& scenario, std::span<const AgentId> agents)
    : index_of_(scenario.roster.size(), none) {
    for (std::int32_t i = 0; i < std::ssize(agents); ++i) index_of_[agents[i]] = i;
    const auto find = [&](std::string_view event, std::string_view culprit) -> Harm {
        const std::optional<std::size_t> kind = index_named(scenario.schema.events, event);
        if (!kind) return {};
        const std::vector<Field>& fields = scenario.schema.events[*kind].fields;
        return {static_cast<std::int32_t>(*kind), index_named(fields, "victim").value_or(0),
                index_named(fields, culprit).value_or(0),
                index_named(fields, "damage").value_or(0)};
    };
    kill_ = find("kill", "killer");
    hit_ = find("hit", "attacker");
}

void RewardEvents::count(const Match& match, std::span<RewardTerms> terms) const {
    if (match.events().empty()) return;
    const Scenario& scenario = match.scenario();
    const auto add = [&](AgentId agent, RewardTerm which, float amount) {
        if (index_of_[agent] != none) term(terms[index_of_[agent]], which) += amount;
    };
    std::map<std::pair<TeamId, RewardTerm>, float> of_teams;  // summed first, for huge teams
    const auto add_to_team = [&](AgentId agent, RewardTerm which) {
        ++of_teams[{scenario.roster[agent].team, which}];
    };
    for (const Event& event : match.events()) {
        if (event.kind != kill_.kind && event.kind != hit_.kind) continue;
        const Harm& harm = event.kind == kill_.kind ? kill_ : hit_;
        const AgentId victim = event.values[harm.victim];
        const AgentId culprit = event.values[harm.culprit];
        const bool by_enemy =
            culprit != none && scenario.roster[culprit].team != scenario.roster[victim].team;
        if (event.kind == hit_.kind) {
            const float damage = to_float(event.values[harm.amount]);
            add(victim, RewardTerm::damage_taken, damage);
            if (by_enemy) add(culprit, RewardTerm::damage_dealt, damage);
            continue;
        }
        add(victim, RewardTerm::deaths, 1);
        add_to_team(victim, RewardTerm::team_deaths);
        if (!by_enemy) continue;
        add(culprit, RewardTerm::kills, 1);
        add_to_team(culprit, RewardTerm::team_kills);
    }
    for (const auto& [key, amount] : of_teams) {
        for (const AgentId member : scenario.teams[key.first].members)
            add(member, key.second, amount);
    }
}

}  // namespace ringfall::learn
