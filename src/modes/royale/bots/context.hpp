#pragma once

#include "modes/royale/bots/planner/loot_map.hpp"
#include "modes/royale/bots/planner/settings.hpp"

namespace ringfall::royale {

// How a gun is judged when no enemy gives a distance.
struct GunRating {
    std::int64_t in_hand = 0;
    std::int64_t as_loot = 0;
};

// What every player knows before the match: the map and the rules.
struct BotContext {
    const Scenario& scenario;
    const Map& map;
    const Settings& rules;
    const PlannerSettings& planner;
    LootMap loot;
    std::vector<GunRating> guns;  // by kind

    Tick ticks(Seconds time) const { return scenario.ticks(time); }
    const Physique& physique(AgentId agent) const {
        return rules.groups[scenario.roster[agent].group];
    }
};

}  // namespace ringfall::royale
