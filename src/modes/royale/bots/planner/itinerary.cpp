#include "modes/royale/bots/planner/itinerary.hpp"

#include "engine/state/match.hpp"
#include "map/arena.hpp"
#include "modes/royale/bots/crowd.hpp"

namespace ringfall::royale {

Itinerary plan_itinerary(const RoyaleLineup& lineup, AgentId agent, Seed seed,
                         std::optional<Model> model, std::optional<Vec2> from) {
    const Lore& lore = lineup.lore();
    const std::vector<PhasePlan> phases = lore.scenario.rules->phases(lore.scenario, seed);
    if (phases.empty()) fail("the scenario has no circles, so there is nothing to plan");
    Vec2 position = from ? *from : start_match(lore.scenario, seed)->summary(agent).position;
    if (!lore.map.walkable(lore.map.cell_at(position)))
        position = standing_room(lore.map, position, 0);

    Mind mind;
    begin_mind(mind, lineup, agent, seed);
    mind.model = model.value_or(mind.model);
    Router router(lineup.arena().atlas());
    Itinerary itinerary{mind.model};
    for (std::size_t i = 0; i < phases.size(); ++i) {
        const PhasePlan& phase = phases[i];
        ZoneView zone{true,       narrow(std::ssize(itinerary.legs)) + 1,
                      phase.from, phase.to,
                      phase.from, phase.shrink,
                      phase.end,  phase.dps};
        if (lore.rules.circles->revealed && i + 1 < phases.size()) zone.after = phases[i + 1].to;
        PlanRequest request = request_for(lore, mind, agent, zone, phase.announce, position);
        request.loot_need = i == 0 && !lore.loot.spots().empty() ? one : 0;

        Itinerary::Leg& leg = itinerary.legs.emplace_back(Itinerary::Leg{phase, position});
        make_plan(lore, router, request, leg.plan);
        position = leg.plan.choice().target;
    }
    return itinerary;
}

}  // namespace ringfall::royale
