#include "modes/royale/bots/blunders.hpp"

namespace testing {

using namespace ringfall;
using namespace ringfall::royale;

namespace {

constexpr int long_wait = 60;  // seconds

bool is_loaded(const World& world, AgentId id, KindId gun) {
    return gun != none && world.kits[id][gun].loaded > 0 &&
           !world.settings.gear[gun].weapon->calls_airdrop;
}

// In the open, with a gun in hand that reaches less than a quarter as far as the one on its back.
bool holds_wrong_gun(const World& world, const Agent& agent) {
    const auto range = [&](KindId gun) { return world.settings.gear[gun].weapon->range; };
    return agent.weapon != none && agent.moving == 0 && agent.status == Status::standing &&
           world.map.terrain(world.map.cell_at(world.position(agent.id))) != Terrain::building &&
           std::ranges::any_of(world.kits[agent.id].guns, [&](KindId gun) {
               return is_loaded(world, agent.id, gun) && range(gun) > 4 * range(agent.weapon);
           });
}

}  // namespace

void BlunderWatch::count(std::string_view kind, AgentId id) {
    std::vector<std::string_view>& counted = histories_[id].counted;
    if (std::ranges::count(counted, kind) > 0) return;
    counted.push_back(kind);
    found_.push_back({kind, id});
}

void BlunderWatch::note_event(const World& world, const Event& event) {
    if (const auto pickup = Events::as<PickedUp>(event))
        histories_[pickup->agent].last_pickup = world.tick();
    if (const auto landing = Events::as<Landed>(event))
        histories_[landing->agent].last_pickup = world.tick();
    if (const auto death = Events::as<Killed>(event)) {
        if (death->cause == Cause::zone && histories_[death->victim].overtaken)
            count("stood until the edge passed, and died to the zone", death->victim);
    }
    const auto revival = Events::as<Revived>(event);
    if (revival && world.alive(revival->agent) &&
        !contains(world.zone->now, world.position(revival->agent)) &&
        ++histories_[revival->agent].revives_outside > 1)
        count("was revived twice outside the zone", revival->agent);
}

void BlunderWatch::note_second(const World& world, AgentId id) {
    const Agent& agent = world.agents[id];
    History& history = histories_[id];
    const Vec2 position = world.position(id);
    const Tick calm = 20 * world.tick_rate();
    const bool fights = world.tick() - std::max(agent.last_hit, agent.last_shot) < calm;
    const bool idle = agent.status == Status::standing && agent.moving == 0 &&
                      agent.task == Task::idle && !fights;
    const bool inside = contains(world.zone->now, position);
    if (!inside && history.idle_outside >= long_wait / 4) history.overtaken = true;
    if (contains(world.zone->to, position)) history.overtaken = false;

    const bool far_outside =
        !within(position, world.zone->to.center, world.zone->to.radius + metres(20));
    history.idle_outside = idle && far_outside ? history.idle_outside + 1 : 0;
    if (history.idle_outside >= long_wait) count("stood a minute outside the next circle", id);

    history.wrong_gun = !fights && holds_wrong_gun(world, agent) ? history.wrong_gun + 1 : 0;
    if (history.wrong_gun >= long_wait / 2) count("waited in the open with the wrong gun", id);

    const Kit& kit = world.kits[id];
    const bool lacks_basics =
        kit.guns[0] == none || (kit.in(Socket::vest) == none && kit.in(Socket::helmet) == none);
    if (lacks_basics && world.tick() - history.last_pickup > 10 * long_wait * world.tick_rate())
        count("lacked a gun or all armour, and took nothing for ten minutes", id);
}

std::vector<BlunderWatch::Blunder> BlunderWatch::watch(const World& world) {
    if (!world.settings.circles || !world.settings.loot) return {};
    for (const Event& event : world.events) note_event(world, event);
    if (world.tick() % world.tick_rate() == 0) {
        for (const AgentId id : world.bodies.id) note_second(world, id);
    }
    return std::exchange(found_, {});
}

}  // namespace testing
