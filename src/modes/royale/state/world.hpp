#pragma once

#include "core/grid.hpp"
#include "core/id_set.hpp"
#include "engine/state/match.hpp"
#include "engine/state/streams.hpp"
#include "modes/royale/settings/settings.hpp"
#include "modes/royale/state/agent.hpp"
#include "modes/royale/state/bodies.hpp"
#include "modes/royale/state/cached_search.hpp"
#include "modes/royale/state/events.hpp"
#include "modes/royale/state/kit.hpp"
#include "modes/royale/state/rows.hpp"

namespace ringfall::royale {

// Damage on its way to an agent. All of a tick's wounds take effect together, at its end.
struct Wound {
    AgentId victim = none;
    Health damage = 0;
    Cause cause = Cause::other;
    AgentId attacker = none;
    KindId weapon = none;
    Part part = Part::whole;
    Length distance = 0;
};

// Damage on its way to a vehicle.
struct VehicleDamage {
    Id vehicle = none;
    Health damage = 0;
    Cause cause = Cause::other;
    AgentId attacker = none;
    AgentId victim = none;  // whom it ran over
};

// How a vehicle or a body moves in this tick, or is to be pushed.
struct Motion {
    Id id = none;
    Vec2 way;
};

// What is known of a vehicle's surroundings, which saves looking in every tick.
struct ClearRoad {
    CachedSearch search;
    bool clear = false;    // of everyone but its riders
    Tick alone_until = 0;  // no other vehicle can reach it before
};

// Those who are outside the zone or near its edge.
struct NearZoneEdge {
    CachedSearch search;
    std::vector<AgentId> agents;
};

// Bots keep in touch with no more of their team, or a thought would cost as much as the team is
// large.
inline constexpr std::size_t largest_group = 64;

// Everything that the royale's rules work on.
struct World {
    World(const Scenario& scenario, const Settings& settings, Seed seed);

    const Scenario& scenario;
    const Settings& settings;
    const Map& map;
    std::vector<TeamId> teams;  // by agent: the roster's, packed close

    // The state. A table that is not in tables() is neither hashed nor saved.
    Single<Progress> progress;
    Streams streams;
    Rows<Agent> agents;
    Bodies bodies;
    Single<Zone> zone;
    Rows<Bullet> bullets;
    QuietRows<Item> items;
    QuietRows<Vehicle> vehicles;
    Rows<Grenade> grenades;
    Rows<Cloud> clouds;
    Rows<Crate> crates;
    Single<Plane> plane;
    Rows<Pose> poses;
    Rows<Timer> timers;
    Rows<Beacon> beacons;
    Rows<Lift> lifts;

    std::vector<Table*> tables() {
        return {&progress, &streams, &agents, &bodies, &zone,  &bullets, &items,   &vehicles,
                &grenades, &clouds,  &crates, &plane,  &poses, &timers,  &beacons, &lifts};
    }

    // Derived from the state by rebuild_caches().
    std::vector<Kit> kits;
    std::vector<std::int64_t> stock;  // of each kind: what was made, less what was used up
    std::vector<Id> active_vehicles;  // ridden or rolling, in the order of ids
    Grid parked_vehicles;             // the others
    IdSet maybe_busy;  // at least all who are busy: add whoever is given an order or hurt
    IdSet passengers;  // at least all who are in the plane
    IdSet jumpers;     // at least all who are in the air
    std::vector<ClearRoad> clear_roads;  // by vehicle
    NearZoneEdge near_edge;
    void rebuild_caches();

    // Valid for one tick.
    std::vector<Event> events;
    std::vector<AgentId> wake_list;  // whose orders ended, or who were hurt: their bots should wake
    std::vector<AgentId> busy;       // who have more to do than to move
    std::vector<AgentId> crowded;    // who may touch a body or a vehicle
    IdSet is_crowded;
    std::vector<int> steered;  // the slots of those on foot who have a new step
    std::vector<AgentId> being_revived;
    std::vector<Motion> pushes;  // of bodies
    std::vector<Motion> rolled;  // vehicles
    std::vector<Wound> wounds;
    std::vector<VehicleDamage> vehicle_damage;
    std::vector<Command> claims;  // on items and seats, which others may want too

    Tick tick() const { return progress->tick; }
    std::int32_t tick_rate() const { return scenario.tick_rate; }
    Id new_id() { return progress->next_id++; }

    TeamId team_of(AgentId agent) const { return teams[agent]; }
    // With the agent itself. A huge team is cut into groups, in the order of ids.
    std::span<const AgentId> group_of(AgentId agent) const;
    const Physique& physique(AgentId agent) const {
        return settings.groups[scenario.roster[agent].group];
    }
    const VehicleType& type_of(const Vehicle& vehicle) const {
        return *settings.vehicles->indexed[vehicle.type];
    }

    bool alive(AgentId agent) const { return bodies.slot_of(agent) != none; }

    // These three take a living agent.
    Vec2 position(AgentId agent) const { return bodies.position(bodies.slot_of(agent)); }
    Cylinder cylinder(AgentId agent) const;
    Vec3 eye(AgentId agent) const;

    // The first may be none, who is nobody's enemy.
    bool are_enemies(AgentId agent, AgentId other) const {
        return agent != none && team_of(agent) != team_of(other);
    }

    // Friendly fire aside, everyone but one's mates; oneself too.
    bool may_hurt(AgentId attacker, AgentId victim) const {
        return attacker == none || attacker == victim || settings.friendly_fire ||
               team_of(attacker) != team_of(victim);
    }

    std::uint64_t tie_break(Id id) const {
        return tie_break_of(streams[Purpose::ties], tick(), id);
    }

    // This tick's part of an amount a second.
    Fixed this_tick(Fixed per_second) const {
        return share_of_second(per_second, tick(), tick_rate());
    }

    template <class Type>
    void emit(const Type& event) {
        events.push_back(Events::pack(event));
    }

    void set_timer(Tick delay, TimerKind alarm, AgentId agent = none) {
        timers.push_back({new_id(), tick() + delay, alarm, agent});
    }
};

Length height_of(const Agent& agent);

// The world of a match of the royale mode.
const World& world_of(const Match& match);

}  // namespace ringfall::royale
