#pragma once

#include "bots/royale/planner/loot_map.hpp"
#include "bots/royale/planner/settings.hpp"

namespace ringfall::royale {

// What every player knows before the match: the map and the rules.
struct Lore {
    const Scenario& scenario;
    const Map& map;
    const Settings& rules;
    const PlannerSettings& planner;
    LootMap loot;

    Tick ticks(Seconds time) const { return scenario.ticks(time); }
    const Physique& physique(AgentId agent) const {
        return rules.groups[scenario.roster[agent].group];
    }
};

}  // namespace ringfall::royale
