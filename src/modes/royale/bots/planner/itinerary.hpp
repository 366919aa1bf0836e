#pragma once

#include "modes/royale/bots/config.hpp"

namespace ringfall::royale {

struct Itinerary {
    struct Leg {
        PhasePlan phase;
        Vec2 start;
        Plan plan;
    };

    Model model = Model::full;
    std::vector<Leg> legs;
};

// What the planner makes of each of a seed's phases for one agent, alone on the map, each from the
// last target. It starts at `from`, or else where the agent spawns or its flight begins.
Itinerary plan_itinerary(const RoyaleBotConfig& bot_config, AgentId agent, Seed seed,
                         std::optional<Model> model, std::optional<Vec2> from);

}  // namespace ringfall::royale
