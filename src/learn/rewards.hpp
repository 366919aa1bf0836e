#pragma once

#include "engine/control/controller.hpp"
#include "engine/scenario/scenario.hpp"

// The terms of a reward. They are the same in every mode, which only weighs them differently.

namespace ringfall::learn {

enum class RewardTerm {
    kills,
    deaths,
    team_kills,
    team_deaths,
    damage_dealt,
    damage_taken,
    growth,
    seconds,
    win
};
inline constexpr std::array<std::string_view, 9> reward_term_names{
    "kills",        "deaths", "team_kills", "team_deaths", "damage_dealt",
    "damage_taken", "growth", "seconds",    "win"};

// One agent's, for one step; or their weights.
using RewardTerms = std::array<float, reward_term_names.size()>;

inline float& term(RewardTerms& terms, RewardTerm which) {
    return terms[static_cast<std::size_t>(which)];
}

inline float to_float(Fixed value) {
    return static_cast<float>(value) / one;
}

RewardTerms default_reward_weights(const std::map<std::string, Ratio>& by_name);

// Counts the terms that come from events, which it finds by name in any mode.
class RewardEvents {
public:
    // The driven agents, in the order of their terms.
    RewardEvents(const Scenario& scenario, std::span<const AgentId> agents);

    // Adds those of the match's last tick.
    void count(const Match& match, std::span<RewardTerms> terms) const;

private:
    // Where an event names who suffered, who did it and, for a hit, how much.
    struct Harm {
        std::int32_t kind = none;
        std::size_t victim = 0;
        std::size_t culprit = 0;
        std::size_t amount = 0;
    };

    Harm kill_;
    Harm hit_;
    std::vector<std::int32_t> index_of_;  // by agent; none unless it is driven
};

}  // namespace ringfall::learn
