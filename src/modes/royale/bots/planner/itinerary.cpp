#include "modes/royale/bots/planner/itinerary.hpp"

#include "engine/state/match.hpp"
#include "map/level.hpp"
#include "modes/royale/bots/controller.hpp"

namespace ringfall::royale {

Itinerary plan_itinerary(const RoyaleBotConfig& bot_config, AgentId agent, Seed seed,
                         std::optional<Model> model, std::optional<Vec2> from) {
    const BotContext& context = bot_config.context();
    const std::vector<PhasePlan> phases = context.scenario.rules->phases(context.scenario, seed);
    if (phases.empty()) fail("the scenario has no circles, so there is nothing to plan");
    Vec2 position = from ? *from : start_match(context.scenario, seed)->summary(agent).position;
    if (!context.map.walkable(context.map.cell_at(position)))
        position = standing_room(context.map, position, 0);

    Mind mind;
    begin_mind(mind, bot_config, agent, seed);
    mind.model = model.value_or(mind.model);
    Router router(nav_data_of(bot_config.level(), context.physique(agent).radius));
    Itinerary itinerary{mind.model};
    for (std::size_t i = 0; i < phases.size(); ++i) {
        const PhasePlan& phase = phases[i];
        const ZoneView zone{narrow(std::ssize(itinerary.legs)) + 1,
                            phase.from,
                            phase.to,
                            phase.from,
                            phase.shrink,
                            phase.end,
                            phase.dps};
        PlanRequest request = request_for(context, mind, agent, zone, phase.announce, position);
        if (context.rules.circles->revealed && i + 1 < phases.size())
            request.revealed = {phases[i + 1].to};
        request.loot_need = i == 0 && !context.loot.spots().empty() ? one : 0;

        Itinerary::Leg& leg = itinerary.legs.emplace_back(Itinerary::Leg{phase, position});
        make_plan(context, router, request, leg.plan);
        position = leg.plan.choice().target;
    }
    return itinerary;
}

}  // namespace ringfall::royale
