#include "modes/royale/rules/motion/spawn_places.hpp"

#include "modes/royale/rules/zone.hpp"

namespace ringfall::royale {
namespace {

constexpr Length team_scatter = metres(4);

constexpr Seconds time_to_get_clear = seconds(15);  // before the zone reaches one who has returned
constexpr Length enough_distance = metres(100);     // from enemies
constexpr Length near_to_mate = metres(60);
constexpr int places_for_return = 8;

Vec2 random_ground_within(const World& world, const Circle& zone, Random& random) {
    const Settings& settings = world.settings;
    const Length margin =
        (settings.circles ? settings.circles->edge_margin : 0) + settings.widest_radius;
    return random_ground_in(world.map, {zone.center, std::max(0, zone.radius - margin)}, random);
}

Vec2 random_safe_ground(const World& world, Random& random) {
    if (!world.settings.circles) return random_ground(world.map, random);
    return random_ground_within(world, world.zone->now, random);
}

// Where the zone will be some time after a return has reached the ground, as far as is announced.
Circle area_for_return(const World& world) {
    std::int64_t delay = time_to_get_clear;
    if (const std::optional<Flight>& flight = world.settings.flight) {
        const std::int64_t gliding = std::min(flight->altitude, flight->parachute_altitude);
        delay += (flight->altitude - gliding) * one / flight->fall_speed +
                 gliding * one / flight->parachute_speed;
    }
    const std::int64_t shrunk = world.tick() + delay * world.tick_rate() / one - shrink_tick(world);
    const Zone& zone = *world.zone;
    if (shrunk < 0) return zone.from;
    return blend(zone.from, zone.to, shrunk, phase_end_tick(world) - shrink_tick(world));
}

Area distance_to_enemies(const World& world, AgentId agent, Vec2 place) {
    Area nearest = square(enough_distance);
    world.bodies.for_each_in({place, enough_distance}, [&](int slot) {
        if (world.are_enemies(world.bodies.id[slot], agent))
            nearest = std::min(nearest, distance_squared(place, world.bodies.position(slot)));
    });
    return nearest;
}

// With `near_mate`: around the first living mate, or as near to it as the zone allows.
std::optional<Circle> area_near_mate(const World& world, AgentId agent,
                                     std::optional<Circle> safe) {
    if (!world.settings.redeploy || !world.settings.redeploy->near_mate) return std::nullopt;
    for (const AgentId mate : world.scenario.teams[world.team_of(agent)].members) {
        if (!world.alive(mate)) continue;
        if (!safe) return Circle{world.position(mate), near_to_mate};
        const Length radius = std::min(near_to_mate, safe->radius);
        return Circle{clamp_into({safe->center, safe->radius - radius}, world.position(mate)),
                      radius};
    }
    return std::nullopt;
}

// Of a few places, the farthest from enemies.
Vec2 safe_place_for_return(const World& world, AgentId agent, Random& random) {
    std::optional<Circle> area =
        damaging_phase(world) != nullptr ? std::optional(area_for_return(world)) : std::nullopt;
    if (const std::optional<Circle> near = area_near_mate(world, agent, area)) area = near;
    Vec2 best;
    Area most_room = -1;
    for (int draw = 0; draw < places_for_return && most_room < square(enough_distance); ++draw) {
        const Vec2 place =
            area ? random_ground_within(world, *area, random) : random_ground(world.map, random);
        const Area room = distance_to_enemies(world, agent, place);
        if (room <= most_room) continue;
        best = place;
        most_room = room;
    }
    return best;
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

Vec2 draw_redeploy_place(World& world, AgentId agent, Id beacon) {
    Random& random = world.streams.of_agent(agent);
    const Length radius = world.physique(agent).radius;
    if (beacon != none) {
        const Vec2 site = standing_room(world.map, world.beacons[beacon].position, radius);
        return slide(world.map, site, random.point_in({{}, team_scatter}), radius);
    }
    const bool near_mate = world.settings.redeploy && world.settings.redeploy->near_mate;
    const Vec2 place = world.settings.flags.safe_returns || near_mate
                           ? safe_place_for_return(world, agent, random)
                           : random_safe_ground(world, random);
    return standing_room(world.map, place, radius);
}

}  // namespace ringfall::royale
