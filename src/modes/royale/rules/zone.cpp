#include "modes/royale/rules/zone.hpp"

#include "modes/royale/rules/circle_draw.hpp"
#include "modes/royale/rules/items/airdrops.hpp"

namespace ringfall::royale {
namespace {

// The damage of the n-th tick outside: the exact integral of dps + ramp * t over it.
Health zone_damage(const World& world, const Phase& phase, Tick n) {
    const Health steady = share_of_second(phase.dps, n - 1, world.tick_rate());
    if (phase.dps_ramp == 0) return steady;
    const auto ramped = [&](Tick ticks) {
        return Wide{phase.dps_ramp} * square(ticks) / (Wide{2} * square(world.tick_rate()));
    };
    return static_cast<Health>(std::min<Wide>(steady + ramped(n) - ramped(n - 1), any_health.high));
}

std::span<const AgentId> near_edge_of(World& world, const Circle& safe) {
    const Bodies& bodies = world.bodies;
    std::vector<AgentId>& agents = world.near_edge.agents;
    if (!world.near_edge.search.renew(bodies, safe)) return agents;
    agents.clear();
    for (int slot = 0; slot < bodies.size(); ++slot) {
        if (bodies.ticks_outside[slot] > 0 ||
            !contains(safe, bodies.position(slot), bodies.radius[slot] + CachedSearch::slack))
            agents.push_back(bodies.id[slot]);
    }
    return agents;
}

}  // namespace

void open_zone(World& world) {
    if (!world.settings.circles) return;
    const Circle start = world.settings.circles->start_circle();
    *world.zone = {.from = start, .to = start, .now = start};
}

const Phase* damaging_phase(const World& world) {
    const auto& circles = world.settings.circles;
    if (!circles || circles->phases.empty()) return nullptr;
    return &circles->phases[std::max(world.zone->phase, 1) - 1];
}

Tick shrink_tick(const World& world) {
    if (world.zone->phase == 0) return world.scenario.ticks(world.settings.circles->delay);
    return world.zone->since + damaging_phase(world)->wait_ticks;
}

Tick phase_end_tick(const World& world) {
    return shrink_tick(world) + (world.zone->phase == 0 ? 0 : damaging_phase(world)->shrink_ticks);
}

void close_zone(World& world) {
    const Phase* phase = damaging_phase(world);
    if (phase == nullptr) return;
    Zone& zone = *world.zone;
    const Tick shrunk = world.tick() - shrink_tick(world);
    zone.now = shrunk < 0 ? zone.from : blend(zone.from, zone.to, shrunk, phase->shrink_ticks);

    Bodies& bodies = world.bodies;
    const Circle safe{zone.now.center, zone.now.radius - world.settings.circles->edge_margin};
    for (const AgentId id : near_edge_of(world, safe)) {
        const int slot = bodies.slot_of(id);
        if (slot == none) continue;
        const Status status = world.agents[id].status;
        const bool spared = status == Status::aboard ||
                            (status == Status::falling && world.settings.flags.safe_returns);
        if (spared || contains(safe, bodies.position(slot), bodies.radius[slot])) {
            bodies.ticks_outside[slot] = 0;
            continue;
        }
        const Health damage = zone_damage(world, *phase, ++bodies.ticks_outside[slot]);
        if (damage > 0) world.wounds.push_back({id, damage, Cause::zone});
    }
}

void announce_phases(World& world) {
    if (!world.settings.circles) return;
    const Circles& circles = *world.settings.circles;
    Zone& zone = *world.zone;
    while (zone.phase < std::ssize(circles.phases) && world.tick() >= phase_end_tick(world)) {
        const Phase& phase = circles.phases[zone.phase];
        const Circle next = draw_circle(circles, phase, zone.to, world.map,
                                        world.streams[Purpose::zone], &world.bodies);
        zone = {.phase = zone.phase + 1,
                .since = world.tick(),
                .from = zone.to,
                .to = next,
                .now = zone.to};
        world.emit(PhaseAnnounced{zone.phase, next.center, next.radius});
        schedule_airdrops(world, phase.wait_ticks + phase.shrink_ticks);
    }
}

Vec2 random_ground_in(const Map& map, const Circle& circle, Random& random) {
    for (int attempt = 0; attempt < 64; ++attempt) {
        // One way is quick for a small circle, the other for a small island.
        const Vec2 point = attempt % 2 == 0 ? random.point_in(circle) : random_ground(map, random);
        if (contains(circle, point) && map.on_mainland(point)) return point;
    }
    return *map.nearest_in(map.regions().mainland(), circle.center);
}

}  // namespace ringfall::royale
