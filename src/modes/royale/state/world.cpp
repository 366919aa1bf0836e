#include "modes/royale/state/world.hpp"

#include "modes/royale/rules/items/inventory.hpp"
#include "modes/royale/rules/motion/vehicles.hpp"

namespace ringfall::royale {

World::World(const Scenario& scenario_to_play, const Settings& its_settings, Seed seed)
    : scenario(scenario_to_play),
      settings(its_settings),
      map(*scenario.map),
      streams(purpose_names, scenario.roster.size(), seed),
      bodies(scenario.roster.size()),
      kits(scenario.roster.size()),
      stock(settings.gear.kinds.size()),
      parked_vehicles(map.size(), metres(128), 0),
      maybe_busy(scenario.roster.size()),
      passengers(scenario.roster.size()),
      jumpers(scenario.roster.size()),
      is_crowded(scenario.roster.size()) {
    for (const RosterEntry& entrant : scenario.roster) teams.push_back(entrant.team);

    // Room for a usual match, so that steps do not allocate.
    const std::size_t count = scenario.roster.size();
    const std::size_t loot = settings.loot ? 6 * settings.loot->spots.size() : 0;
    items.reserve(loot + 32 * count, loot + 512 * count);
    vehicles.reserve(0, settings.vehicles ? 2048 * count : 0);
    for (auto* list : {&wake_list, &busy, &crowded, &steered, &being_revived, &active_vehicles,
                       &near_edge.agents})
        list->reserve(4 * count);
    events.reserve(8 * count + 64);
    wounds.reserve(2 * count + 64);
    bullets.reserve(4 * count + 64);
    claims.reserve(count);
    pushes.reserve(count);
    rolled.reserve(count);
    timers.reserve(2 * count + 16);
    grenades.reserve(count);
    clouds.reserve(count);
    vehicle_damage.reserve(count + 512);
    crates.reserve(64);
}

void World::rebuild_caches() {
    bodies.reindex();
    index_items(*this);
    index_vehicles(*this);
    clear_roads.assign(vehicles.size(), {});
    for (const AgentId id : bodies.id) {
        maybe_busy.add(id);
        passengers.add(id);
        jumpers.add(id);
    }
}

std::span<const AgentId> World::group_of(AgentId agent) const {
    const std::span<const AgentId> team = scenario.teams[team_of(agent)].members;
    if (team.size() <= largest_group) return team;
    const std::size_t place = std::ranges::lower_bound(team, agent) - team.begin();
    const std::size_t first = place - place % largest_group;
    return team.subspan(first, std::min(largest_group, team.size() - first));
}

Cylinder World::cylinder(AgentId agent) const {
    const int slot = bodies.slot_of(agent);
    return {map.above_ground(bodies.position(slot), agents[agent].altitude), bodies.radius[slot],
            height_of(agents[agent])};
}

Vec3 World::eye(AgentId agent) const {
    return map.above_ground(position(agent),
                            agents[agent].altitude + eye_level(height_of(agents[agent])));
}

Length height_of(const Agent& agent) {
    if (agent.status == Status::knocked) return knocked_height;
    const bool crouches = agent.status == Status::standing && agent.gait == Gait::crouch;
    return crouches ? crouching_height : standing_height;
}

}  // namespace ringfall::royale
