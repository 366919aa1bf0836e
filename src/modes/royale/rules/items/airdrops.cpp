#include "modes/royale/rules/items/airdrops.hpp"

#include "modes/royale/rules/items/loot.hpp"
#include "modes/royale/rules/zone.hpp"

namespace ringfall::royale {
namespace {

// An opened crate can be contested for this long, and is then forgotten.
constexpr Seconds crate_afterlife = seconds(30);

void announce_crate(World& world, Vec2 place, AgentId caller) {
    const Airdrops& airdrops = *world.settings.airdrops;
    const Vec2 landing = standing_room(world.map, place, world.settings.widest_radius);
    const Vec2 release =
        landing + polar(world.streams[Purpose::airdrops].below(full_turn), airdrops.drift);
    const Id id = world.new_id();
    const Vec3 position = at_height(release, world.map.ground_height(landing) + airdrops.altitude);
    world.crates.push_back({id, CrateStage::announced, position, release, landing, world.tick()});
    world.emit(Airdropped{id, CrateStage::announced, landing, caller});
}

// It sinks steadily while the air takes away the plane's speed.
void sink(World& world, Crate& crate) {
    const Airdrops& airdrops = *world.settings.airdrops;
    const Tick whole = std::max(world.scenario.ticks(airdrops.fall_time), 1);
    const Tick left = std::max(0, crate.since + whole - world.tick());
    const Vec2 place =
        crate.landing + scale(scale(crate.release - crate.landing, left, whole), left, whole);
    crate.position = at_height(
        place, world.map.ground_height(crate.landing) + scale(airdrops.altitude, left, whole));
    if (left > 0) return;
    crate.stage = CrateStage::landed;
    world.emit(Airdropped{crate.id, CrateStage::landed, crate.landing});
}

void watch_for_contest(World& world, Crate& crate) {
    TeamId seen = none;
    world.bodies.for_each_in({crate.landing, world.settings.airdrops->contest_radius},
                             [&](int slot) {
                                 const AgentId id = world.bodies.id[slot];
                                 if (world.agents[id].altitude > 0) return;
                                 if (seen != none && seen != world.team_of(id)) crate.contested = 1;
                                 seen = world.team_of(id);
                             });
    if (crate.contested != 0)
        world.emit(Airdropped{crate.id, CrateStage::contested, crate.landing});
}

}  // namespace

void schedule_airdrops(World& world, Tick phase_ticks) {
    if (!world.settings.airdrops) return;
    const Airdrops& airdrops = *world.settings.airdrops;
    Random random{world.streams[Purpose::airdrops].next()};
    const Tick latest = std::max(1, phase_ticks - world.scenario.ticks(airdrops.fall_time));
    for (int count = random.between(airdrops.min, airdrops.max); count > 0; --count) {
        world.set_timer(random.between(1, latest), TimerKind::airdrop);
    }
}

void release_airdrop(World& world) {
    Random random{world.streams[Purpose::airdrops].next()};
    announce_crate(world, random_ground_in(world.map, world.zone->to, random), none);
}

void call_airdrop(World& world, Vec2 place, AgentId caller) {
    if (!world.settings.airdrops) return;
    if (world.settings.circles)
        place =
            clamp_into({world.zone->to.center, times(world.zone->to.radius, percent(95))}, place);
    announce_crate(world, place, caller);
}

void lower_crates(World& world) {
    for (Crate& crate : world.crates) {
        if (crate.stage == CrateStage::announced) sink(world, crate);
    }
    if (world.tick() % world.tick_rate() != 0) return;
    keep_if(world.crates, [&](Crate& crate) {
        if (crate.stage == CrateStage::announced) return true;
        if (crate.contested == 0) watch_for_contest(world, crate);
        return crate.stage != CrateStage::opened ||
               world.tick() - crate.since < world.scenario.ticks(crate_afterlife);
    });
}

const Crate* find_crate(const World& world, Id id) {
    const auto found = std::ranges::find(world.crates, id, &Crate::id);
    return found == world.crates.end() ? nullptr : &*found;
}

void open_crate(World& world, Id id, AgentId opener) {
    Crate& crate = *std::ranges::find(world.crates, id, &Crate::id);
    crate.stage = CrateStage::opened;
    crate.since = world.tick();
    Random random{world.streams[Purpose::loot].next()};
    for (const std::int32_t tier : world.settings.airdrops->tiers)
        roll_loot(world, tier, crate.landing, random);
    world.emit(Airdropped{id, CrateStage::opened, crate.landing, opener});
}

}  // namespace ringfall::royale
