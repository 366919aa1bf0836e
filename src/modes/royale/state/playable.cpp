#include "modes/royale/state/playable.hpp"

// The bounds here are those of any scenario, not of this one, since a fork may lower a key below
// what the state already holds.

namespace ringfall::royale {
namespace {

constexpr std::int32_t most_counted = INT32_MAX / 2;
constexpr std::int32_t longest_delay = max_tick_rate * delay_steps;
constexpr Speed fastest_thing = metres(3000);

void expect(bool holds, std::string_view what) {
    if (!holds) fail("the state does not fit the scenario: {}", what);
}

// Whether each value is from 0 to the limit.
bool up_to(std::int32_t limit, std::initializer_list<std::int32_t> values) {
    return std::min(values) >= 0 && std::max(values) <= limit;
}

bool is_near_map(Vec2 point) {
    return std::max(point.x, point.y) <= metres(64'000) &&
           std::min(point.x, point.y) >= -metres(32'000);
}

bool is_over_map(const World& world, Vec3 point) {
    return world.map.contains(point.xy()) && point.z >= -metres(100) && point.z <= metres(12'000);
}

bool is_sound(const Circle& circle) {
    return is_near_map(circle.center) && up_to(any_length.high, {circle.radius});
}

bool is_sound_velocity(Vec3 velocity) {
    const auto [low, high] = std::minmax({velocity.x, velocity.y, velocity.z});
    return low >= -fastest_thing && high <= fastest_thing;
}

// Whether from + step * count / parts is on the map.
bool stays_on_map(const World& world, Vec2 from, Vec2 step, std::int64_t count,
                  std::int64_t parts) {
    const auto stays = [&](Length start, Length by, Length side) {
        const std::int64_t end = start + divide_rounded(by * count, parts);
        return end >= 0 && end <= side;
    };
    return stays(from.x, step.x, world.map.size().x) && stays(from.y, step.y, world.map.size().y);
}

void check_progress(const World& world) {
    const Zone& zone = *world.zone;
    const auto phases = world.settings.circles ? std::ssize(world.settings.circles->phases) : 0;
    expect(world.tick() >= 0 && world.progress->outcome >= Outcome::playing,
           "the match has no tick or outcome");
    const std::int64_t poses = std::int64_t{world.tick()} * world.scenario.agent_count();
    expect(up_to(most_counted, {world.progress->next_id}) &&
               (!world.settings.lag_compensation || poses <= max_poses),
           "the ids are used up");
    expect(zone.phase >= 0 && zone.phase <= phases, "the zone is past the scenario's last phase");
    expect(is_sound(zone.from) && is_sound(zone.to) && is_sound(zone.now),
           "a circle is impossible");
    expect(zone.now.radius > 0 || zone.phase > 0 || phases == 0 ||
               world.settings.circles->start.radius == 0,
           "there was no zone");
    expect(world.map.contains(world.plane->from) && world.map.contains(world.plane->to),
           "the plane is off the map");
}

void check_bodies(const World& world) {
    const Bodies& bodies = world.bodies;
    for (int slot = 0; slot < bodies.size(); ++slot) {
        const Tick glide = bodies.glide[slot];
        const Vec2 step = bodies.step(slot);
        expect(bodies.id[slot] != none && world.map.contains(bodies.position(slot)) &&
                   bodies.radius[slot] > 0 && bodies.radius[slot] <= metres(50) &&
                   up_to(world.tick(), {bodies.ticks_outside[slot]}),
               "a body is impossible");
        expect(glide == none ? step == Vec2{}
                             : glide >= 0 && is_near_map(step) &&
                                   stays_on_map(world, bodies.position(slot), step, glide, 1),
               "a body glides off the map");
    }
}

void check_agent(const World& world, const Agent& agent) {
    const Settings& settings = world.settings;
    const bool has_body = std::ranges::binary_search(world.bodies.id, agent.id);
    const bool in_air = agent.status == Status::aboard || agent.status == Status::falling;
    expect(agent.status >= Status::standing && agent.gait >= Gait::run && agent.task >= Task::idle,
           "an agent has no status");
    expect(has_body == (agent.status != Status::dead) && has_body == (agent.health > 0),
           "the living and their bodies differ");
    expect(has_body == (agent.death_cause == Cause::alive), "a cause of death is wrong");
    expect(agent.status != Status::knocked || settings.knockdown,
           "an agent is knocked down, without \"knockdown\"");
    expect(!in_air || settings.flight, "an agent is in the air, without \"flight\"");
    expect(
        agent.status == Status::riding ? world.vehicles.has(agent.vehicle) : agent.vehicle == none,
        "an agent rides no vehicle");
    expect(agent.status == Status::lifted
               ? settings.lifts.has(agent.lift) && world.map.contains(agent.target) &&
                     agent.moving == 0
               : agent.lift == none,
           "an agent is on a lift that is not there");
    expect(agent.awaits_beacon == 0 || !has_body, "a living agent waits for a beacon");
    expect(up_to(max_team_size - 1, {agent.seat}) && agent.shots >= 0 &&
               up_to(most_counted, {agent.knockdowns, agent.kills, agent.boost_ticks,
                                    agent.task_ticks, agent.returns}) &&
               agent.bleed_ticks >= 0,
           "an agent has an impossible seat or count");
    expect(up_to(any_health.high, {agent.health, agent.boost, agent.shield_gap, agent.zone_damage}),
           "an agent has impossible health");
    expect(up_to(full_turn, {agent.yaw, agent.recoil}) && agent.pitch >= -quarter_turn &&
               agent.pitch <= quarter_turn,
           "an agent has an impossible aim");
    expect(agent.weapon == none || settings.gear[agent.weapon].weapon != nullptr,
           "an agent holds what is no gun");
    expect(agent.cooldown >= 0 && up_to(longest_delay, {agent.view_delay}),
           "an agent has an impossible delay");
    expect(is_near_map(agent.target) && is_near_map(agent.marker) &&
               world.map.contains(agent.death_position) && up_to(metres(5000), {agent.altitude}),
           "an agent heads too far");
}

void check_items(const World& world) {
    std::vector<std::uint64_t> kinds_held(world.agents.size());
    for (const Item& item : world.items) {
        expect(item.kind != none && up_to(most_counted, {item.count, item.loaded}) &&
                   up_to(any_health.high, {item.wear}) && world.map.contains(item.position),
               "an item is impossible");
        if (item.holder == none || item.count == 0) continue;
        const std::uint64_t kind = std::uint64_t{1} << item.kind;
        expect((kinds_held[item.holder] & kind) == 0, "an agent holds two stacks of one kind");
        kinds_held[item.holder] |= kind;
    }
    for (const Agent& agent : world.agents) {
        expect(agent.weapon == none || (kinds_held[agent.id] >> agent.weapon & 1) != 0,
               "an agent holds a gun that it lacks");
    }
}

void check_bullet(const World& world, const Bullet& bullet) {
    const Weapon* weapon =
        bullet.weapon == none ? nullptr : world.settings.gear[bullet.weapon].weapon;
    expect(bullet.weapon == none || weapon != nullptr, "a bullet is of no gun");
    expect(is_over_map(world, bullet.origin) && is_sound_velocity(bullet.velocity) &&
               up_to(world.tick(), {bullet.age}) &&
               stays_on_map(world, bullet.origin.xy(), bullet.velocity.xy(), bullet.age,
                            world.tick_rate()) &&
               std::abs(Area{bullet.velocity.z} * bullet.age / world.tick_rate()) <= fastest_thing,
           "a bullet is off the map");
    expect(up_to(metres(50), {bullet.radius}) && up_to(longest_delay, {bullet.view_delay}) &&
               up_to(weapon != nullptr ? max_shot_damage : any_health.high, {bullet.damage}) &&
               up_to(weapon != nullptr ? weapon->penetration : 0, {bullet.cover}),
           "a bullet is impossible");
}

void check_vehicles(const World& world) {
    std::vector<std::int32_t> riders(world.vehicles.size());
    for (const Agent& agent : world.agents) {
        if (agent.vehicle != none) ++riders[agent.vehicle];
    }
    for (const Vehicle& vehicle : world.vehicles) {
        expect(vehicle.type != none && world.map.contains(vehicle.position) &&
                   is_near_map(vehicle.target) && up_to(full_turn, {vehicle.heading}) &&
                   up_to(any_speed.high, {vehicle.speed, vehicle.cruise, vehicle.arrival}) &&
                   up_to(any_health.high, {vehicle.durability}) && vehicle.fuel >= 0,
               "a vehicle is impossible");
        expect(vehicle.riders == riders[vehicle.id] && vehicle.riders <= max_team_size &&
                   (vehicle.driver == none ? vehicle.cruise == 0
                                           : world.agents[vehicle.driver].vehicle == vehicle.id),
               "a vehicle has other riders");
    }
}

void check_things(const World& world) {
    const Settings& settings = world.settings;
    const auto is_throwable = [&](KindId kind) {
        return kind != none && settings.gear[kind].throwable != nullptr;
    };
    for (const Grenade& grenade : world.grenades) {
        expect(is_throwable(grenade.kind) && is_over_map(world, grenade.position) &&
                   is_sound_velocity(grenade.velocity),
               "a grenade is impossible");
    }
    for (const Cloud& cloud : world.clouds) {
        expect(is_throwable(cloud.kind) && world.map.contains(cloud.position),
               "a cloud is impossible");
    }
    expect(world.crates.empty() || settings.airdrops, "there are crates, without \"airdrops\"");
    for (const Crate& crate : world.crates) {
        expect(world.map.contains(crate.landing) && is_near_map(crate.release) &&
                   up_to(world.tick(), {crate.since}),
               "a crate is impossible");
    }
    for (const Beacon& beacon : world.beacons)
        expect(up_to(most_counted, {beacon.calls}), "a beacon is impossible");
    for (const Pose& pose : world.poses) {
        expect(is_over_map(world, pose.foot) && up_to(standing_height, {pose.height}),
               "a past pose is impossible");
    }
}

void check_timers(const World& world) {
    std::vector<bool> returns(world.agents.size());
    for (const Timer& timer : world.timers) {
        expect(timer.alarm != TimerKind::airdrop ||
                   (world.settings.airdrops && world.settings.circles),
               "an airdrop is due, without \"airdrops\"");
        expect(timer.alarm == TimerKind::airdrop || timer.agent != none, "a timer is for nobody");
        if (timer.alarm != TimerKind::redeploy) continue;
        const Agent& agent = world.agents[timer.agent];
        expect(agent.status == Status::dead && agent.awaits_beacon == 0 && !returns[timer.agent],
               "a living agent is to redeploy");
        expect(timer.beacon >= none && timer.beacon < std::ssize(world.beacons),
               "an agent is to return at a beacon that is not there");
        returns[timer.agent] = true;
    }
}

}  // namespace

void require_playable(const World& world) {
    expect(world.agents.size() == world.scenario.roster.size() && world.agents[0].id == 0,
           "the roster differs");
    check_progress(world);
    check_bodies(world);
    for (const Agent& agent : world.agents) check_agent(world, agent);
    check_items(world);
    for (const Bullet& bullet : world.bullets) check_bullet(world, bullet);
    check_vehicles(world);
    check_things(world);
    check_timers(world);
}

}  // namespace ringfall::royale
