#include "sim/royale/playable.hpp"

namespace ringfall::royale {
namespace {

void expect(bool holds, std::string_view what) {
    if (!holds) fail("the state does not fit the scenario: {}", what);
}

bool is_near_map(Vec2 point) {
    return std::max(point.x, point.y) <= metres(64'000) &&
           std::min(point.x, point.y) >= -metres(32'000);
}

bool is_near_map(Vec3 point) {
    return is_near_map(point.xy()) && is_near_map(Vec2{point.z, 0});
}

bool is_sound(const Circle& circle) {
    return is_near_map(circle.center) && circle.radius >= 0 && circle.radius <= metres(64'000);
}

void check_agent(const World& world, const Agent& agent) {
    const Settings& settings = world.settings;
    const bool has_body = std::ranges::binary_search(world.bodies.id, agent.id);
    expect(agent.status >= Status::standing && agent.gait >= Gait::run && agent.task >= Task::idle,
           "an agent has no status");
    expect(has_body == (agent.status != Status::dead), "the living and their bodies differ");
    expect(has_body == (agent.death_cause == Cause::alive), "a cause of death is wrong");
    expect(agent.status != Status::knocked || settings.knockdown,
           "an agent is knocked down, without \"knockdown\"");
    expect((agent.status != Status::aboard && agent.status != Status::falling) || settings.flight,
           "an agent is in the air, without \"flight\"");
    expect(
        agent.status == Status::riding ? world.vehicles.has(agent.vehicle) : agent.vehicle == none,
        "an agent rides no vehicle");
    expect(agent.seat >= 0 && agent.seat < max_team_size && agent.knockdowns >= 0,
           "an agent has an impossible seat or count");
    expect(agent.weapon == none || settings.gear[agent.weapon].weapon != nullptr,
           "an agent holds what is no gun");
    expect(agent.cooldown >= 0 && agent.view_delay >= 0 && agent.view_delay <= 240 * delay_steps,
           "an agent has an impossible delay");
    expect(is_near_map(at_height(agent.target, agent.altitude)), "an agent heads too far");
}

void check_things(const World& world) {
    const Settings& settings = world.settings;
    const auto is_throwable = [&](KindId kind) {
        return kind != none && settings.gear[kind].throwable != nullptr;
    };
    for (const Item& item : world.items) {
        expect(
            item.kind != none && item.count >= 0 && item.loaded >= 0 && is_near_map(item.position),
            "an item is impossible");
    }
    for (const Bullet& bullet : world.bullets) {
        expect(bullet.weapon == none || settings.gear[bullet.weapon].weapon != nullptr,
               "a bullet is of no gun");
        expect(world.map.contains(bullet.origin.xy()) && is_near_map(bullet.origin) &&
                   is_near_map(bullet.velocity) && bullet.age >= 0 && bullet.age <= world.tick() &&
                   bullet.radius >= 0 && bullet.view_delay >= 0 &&
                   (bullet.cover == 0 ||
                    (bullet.weapon != none &&
                     bullet.cover <= settings.gear[bullet.weapon].weapon->penetration)),
               "a bullet is impossible");
    }
    for (const Vehicle& vehicle : world.vehicles) {
        expect(vehicle.type != none && world.map.contains(vehicle.position) &&
                   is_near_map(vehicle.target) && vehicle.speed >= 0 &&
                   vehicle.speed <= any_speed.high &&
                   (vehicle.cruise == 0 || vehicle.driver != none),
               "a vehicle is impossible");
    }
    for (const Grenade& grenade : world.grenades) {
        expect(is_throwable(grenade.kind) && is_near_map(grenade.position) &&
                   is_near_map(grenade.velocity),
               "a grenade is impossible");
    }
    for (const Cloud& cloud : world.clouds)
        expect(is_throwable(cloud.kind) && is_near_map(cloud.position), "a cloud is impossible");
    expect(world.crates.empty() || settings.airdrops, "there are crates, without \"airdrops\"");
    for (const Timer& timer : world.timers) {
        expect(timer.alarm != Alarm::airdrop || (settings.airdrops && settings.circles),
               "an airdrop is due, without \"airdrops\"");
        if (timer.alarm != Alarm::redeploy) continue;
        const auto same = [&](const Timer& other) {
            return other.alarm == timer.alarm && other.agent == timer.agent;
        };
        expect(timer.agent != none && world.agents[timer.agent].status == Status::dead &&
                   std::ranges::count_if(world.timers, same) == 1,
               "a living agent is to redeploy");
    }
}

}  // namespace

void require_playable(const World& world) {
    const Zone& zone = *world.zone;
    const auto phases = world.settings.circles ? std::ssize(world.settings.circles->phases) : 0;
    expect(world.tick() >= 0 && world.progress->outcome >= Outcome::playing,
           "the match has no tick or outcome");
    expect(zone.phase >= 0 && zone.phase <= phases, "the zone is past the scenario's last phase");
    expect(is_sound(zone.from) && is_sound(zone.to) && is_sound(zone.now),
           "a circle is impossible");
    expect(zone.now.radius > 0 || zone.phase > 0 || phases == 0 ||
               world.settings.circles->start.radius == 0,
           "there was no zone");
    expect(world.agents.size() == world.scenario.roster.size() && world.agents[0].id == 0,
           "the roster differs");
    for (int slot = 0; slot < world.bodies.size(); ++slot) {
        const Length radius = world.bodies.radius[slot];
        expect(world.bodies.id[slot] != none && world.map.contains(world.bodies.position(slot)) &&
                   is_near_map(world.bodies.step(slot)) && radius > 0 && radius <= metres(50),
               "a body is impossible");
    }
    for (const Agent& agent : world.agents) check_agent(world, agent);
    check_things(world);
    std::vector<bool> armed(world.agents.size());
    for (const Item& item : world.items) {
        if (item.holder != none && item.count > 0 && item.kind == world.agents[item.holder].weapon)
            armed[item.holder] = true;
    }
    for (const Agent& agent : world.agents)
        expect(agent.weapon == none || armed[agent.id], "an agent holds a gun that it lacks");
}

}  // namespace ringfall::royale
