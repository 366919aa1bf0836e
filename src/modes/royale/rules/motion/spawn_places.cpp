#include "modes/royale/rules/motion/spawn_places.hpp"

#include "modes/royale/rules/zone.hpp"

namespace ringfall::royale {
namespace {

constexpr Length team_scatter = metres(4);

Vec2 random_safe_ground(const World& world, Random& random) {
    if (!world.settings.circles) return random_ground(world.map, random);
    const Circle now = world.zone->now;
    const Length margin = world.settings.circles->edge_margin + world.settings.widest_radius;
    return random_ground_in(world.map, {now.center, std::max(0, now.radius - margin)}, random);
}

}  // namespace

std::vector<Vec2> draw_spawn_places(World& world) {
    const Scenario& scenario = world.scenario;
    Random& random = world.streams[Purpose::spawns];
    const std::vector<Vec2>& points = world.map.layers().spawn_points;
    // Shuffled whole, so that with too few points no team is likelier than another to share one.
    std::vector<std::size_t> order(points.empty() ? 0
                                                  : std::max(points.size(), scenario.teams.size()));
    for (std::size_t i = 0; i < order.size(); ++i) order[i] = i % points.size();
    random.shuffle(std::span(order));

    std::vector<Vec2> places(scenario.roster.size());
    for (std::size_t team = 0; team < scenario.teams.size(); ++team) {
        const std::vector<AgentId>& members = scenario.teams[team].members;
        const Vec2 camp = points.empty() ? random_safe_ground(world, random) : points[order[team]];
        const bool shared =
            members.size() > 1 || (!points.empty() && scenario.teams.size() > points.size());
        for (const AgentId id : members) {
            const Length radius = world.physique(id).radius;
            const Vec2 offset = random.point_in({{}, shared ? team_scatter : 0});
            const Vec2 drawn =
                slide(world.map, standing_room(world.map, camp, radius), offset, radius);
            places[id] = scenario.groups[scenario.roster[id].group].position.value_or(drawn);
        }
    }
    return places;
}

Vec2 draw_redeploy_place(World& world, AgentId agent) {
    const Vec2 place = random_safe_ground(world, world.streams.of_agent(agent));
    return standing_room(world.map, place, world.physique(agent).radius);
}

}  // namespace ringfall::royale
