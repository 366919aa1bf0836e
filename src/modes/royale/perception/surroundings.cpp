#include "modes/royale/perception/surroundings.hpp"

#include "core/sort.hpp"
#include "modes/royale/rules/circle_draw.hpp"
#include "modes/royale/rules/motion/vehicles.hpp"
#include "modes/royale/rules/zone.hpp"

namespace ringfall::royale {
namespace {

bool lies_on_ground(const Item& item) {
    return item.holder == none && item.count > 0;
}

void observe_zone(const World& world, Observation& out) {
    out.zone.reset();
    out.revealed.reset();
    const Phase* phase = damaging_phase(world);
    if (phase == nullptr) return;
    const Zone& zone = *world.zone;
    out.zone = {zone.phase, zone.from, zone.to, zone.now, shrink_tick(world), phase_end_tick(world),
                phase->dps};
    const Circles& circles = *world.settings.circles;
    if (!circles.revealed || zone.phase == std::ssize(circles.phases)) return;
    Random stream = world.streams[Purpose::zone];  // a copy, so the match's own draw is the same
    out.revealed = {draw_circle(circles, circles.phases[zone.phase], zone.to, world.map, stream)};
}

void observe_self(const World& world, AgentId agent, Observation& out) {
    out.self = world.agents[agent];
    out.location.eye = world.eye(agent);
    out.location.position = out.location.eye.xy();
    out.kit = &world.kits[agent];
    out.ride.reset();
    out.plane.reset();
    if (out.self.vehicle != none) out.ride = world.vehicles[out.self.vehicle];
    if (out.self.status == Status::aboard) out.plane = *world.plane;
}

void observe_mates(const World& world, AgentId agent, bool whole_team, Observation& out) {
    out.mates.clear();
    out.fallen.clear();
    if (world.scenario.teams.size() == world.teams.size()) return;
    const std::span<const AgentId> team = world.scenario.teams[world.team_of(agent)].members;
    for (const AgentId other : whole_team ? team : world.group_of(agent)) {
        if (other == agent) continue;
        if (world.alive(other)) {
            out.mates.push_back(mate_of(world, other));
        } else if (world.agents[other].awaits_beacon != 0) {
            out.fallen.push_back({other, world.agents[other].death_tick});
        }
    }
}

void observe_hazards(const World& world, Observation& out) {
    out.grenades.clear();
    out.clouds.clear();
    for (Grenade grenade : world.grenades) {
        grenade.fuse = none;
        if (within(grenade.position.xy(), out.position(), grenade_sight))
            out.grenades.push_back(grenade);
    }
    for (const Cloud& cloud : world.clouds) {
        if (within(cloud.position, out.position(), world.settings.perception.sight))
            out.clouds.push_back(cloud);
    }
}

void observe_parachutes(const World& world, std::size_t most, Observation& out) {
    std::vector<Parachute>& seen = out.parachutes;
    seen.clear();
    if (out.self.status != Status::falling) return;
    const auto rank = [&](const Parachute& other) {
        return std::pair{distance_squared(other.position, out.position()),
                         world.tie_break(other.id)};
    };
    const auto consider = [&](int slot) {
        if (seen.size() == most && distance_squared(world.bodies.position(slot), out.position()) >
                                       distance_squared(seen.back().position, out.position()))
            return;
        const Agent& other = world.agents[world.bodies.id[slot]];
        if (other.status != Status::falling || !world.are_enemies(other.id, out.self.id)) return;
        const Parachute parachute{other.id, world.bodies.position(slot), other.altitude,
                                  scale(world.bodies.step(slot), world.tick_rate(), 1)};
        if (seen.size() == most && rank(parachute) > rank(seen.back())) return;
        seen.insert(std::ranges::upper_bound(seen, rank(parachute), {}, rank), parachute);
        if (seen.size() > most) seen.pop_back();
    };
    const auto fills_list = [&](const Circle& circle) {
        seen.clear();
        world.bodies.for_each_in(circle, consider);
        return seen.size() == most;
    };
    // A learner asks for a few at every tick, and those are mostly close by.
    const Length range = world.settings.perception.parachutes;
    if (most == most_parachutes || !fills_list({out.position(), range / 16}))
        world.bodies.search_outward({out.position(), range}, fills_list);
    sort_by(seen, [](const Parachute& parachute) { return parachute.id; });
}

void observe_stacks(Observation& out) {
    const Kit& kit = *out.kit;
    kit.for_each([&](KindId kind) {
        out.stacks.push_back({kind, kit[kind].count, kit[kind].loaded, kit[kind].wear});
    });
}

void observe_vehicles(const World& world, Observation& out) {
    for_each_vehicle_in(world, {out.position(), vehicle_sight},
                        [&](const Vehicle& vehicle) { out.vehicles.push_back(vehicle); });
    sort_by(out.vehicles, [](const Vehicle& vehicle) { return vehicle.id; });
    for (const Lift& lift : world.lifts) {
        if (within(lift.from, out.position(), vehicle_sight) ||
            within(lift.to, out.position(), vehicle_sight))
            out.lifts.push_back(lift);
    }
}

}  // namespace

void observe_announcements(const World& world, Observation& out) {
    out.tick = world.tick();
    observe_zone(world, out);
    out.beacons.clear();
    for (const Beacon& beacon : world.beacons) out.beacons.push_back(beacon);
    out.crates.clear();
    for (Crate crate : world.crates) {
        crate.contested = 0;  // which would tell each side of the other
        if (crate.stage != CrateStage::opened) out.crates.push_back(crate);
    }
}

Mate mate_of(const World& world, AgentId agent) {
    const Agent& mate = world.agents[agent];
    const Vec2 position = world.position(agent);
    return {.id = agent,
            .status = mate.status,
            .position = position,
            .heading_for = mate.moving != 0 || mate.lift != none ? mate.target : position,
            .marker = mate.marker,
            .health = mate.health,
            .vehicle = mate.vehicle,
            .reviving = mate.task == Task::revive ? mate.task_target : none};
}

Surroundings::Surroundings(const World& world)
    : ground_items_(world.map.size(), metres(16), world.items.size() + 32 * world.agents.size()) {}

void Surroundings::observe(const World& world, AgentId agent, const Attention& attention,
                           Observation& out) {
    observe_announcements(world, out);
    observe_self(world, agent, out);
    observe_mates(world, agent, attention.whole_team, out);
    observe_hazards(world, out);
    observe_parachutes(world, attention.parachutes, out);
    out.stacks.clear();
    out.items.clear();
    out.vehicles.clear();
    out.lifts.clear();
    if (attention.stacks) observe_stacks(out);
    if (attention.items && out.self.altitude == 0) observe_items(world, out);
    if (attention.vehicles) observe_vehicles(world, out);
}

void Surroundings::update_index(const World& world) {
    const std::span<const Id> changes = world.items.changes();
    if (item_changes_read_ == changes.size()) return;
    const auto update = [&](const Item& item) {
        std::optional<Vec2>& place = indexed_at_[item.id];
        if (place) ground_items_.remove(item.id, *place);
        place = lies_on_ground(item) ? std::optional(item.position) : std::nullopt;
        if (place) ground_items_.insert(item.id, *place);
    };
    if (!item_changes_read_) {
        ground_items_.clear();
        indexed_at_.assign(world.items.size(), std::nullopt);
        for (const Item& item : world.items) update(item);
    } else {
        indexed_at_.resize(world.items.size());
        for (const Id id : changes.subspan(*item_changes_read_)) {
            if (id != none) update(world.items[id]);
        }
    }
    found_.resize(indexed_at_.size() + 1);
    item_changes_read_ = changes.size();
}

void Surroundings::observe_items(const World& world, Observation& out) {
    update_index(world);
    const std::span found = ground_items_.gather({out.position(), item_sight}, found_);
    std::ranges::reverse(found);  // a cell lists its newest first
    sort_by(found, [](const Grid::Entry& entry) { return entry.id; });
    for (const Grid::Entry& entry : found) out.items.push_back(world.items[entry.id]);
}

}  // namespace ringfall::royale
