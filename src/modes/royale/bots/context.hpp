#pragma once

#include "modes/royale/bots/planner/loot_map.hpp"
#include "modes/royale/bots/planner/settings.hpp"
#include "modes/royale/bots/tactics/gun_rating.hpp"

namespace ringfall::royale {

// What every player knows before the match: the map and the rules.
struct BotContext {
    const Scenario& scenario;
    const Map& map;
    const Settings& rules;
    const PlannerSettings& planner;
    LootMap loot;
    std::vector<GunRating> guns;    // by kind
    std::vector<Vec2> team_places;  // to share out, where each team gets one of its own

    Tick ticks(Seconds time) const { return scenario.ticks(time); }
    const Physique& physique(AgentId agent) const {
        return rules.groups[scenario.roster[agent].group];
    }
};

}  // namespace ringfall::royale
