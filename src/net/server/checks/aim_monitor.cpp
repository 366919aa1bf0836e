#include "net/server/checks/aim_monitor.hpp"

#include "modes/royale/rules/combat/poses.hpp"

namespace ringfall::net {
namespace {

// Stands in for the others until they have hit something.
constexpr Marksmanship usual_record{.hits = 100, .headshots = 12};
constexpr int fewest_hits = 6;
constexpr int flagged_z = 400;  // hundredths of a standard deviation

constexpr Angle least_flick = from_degrees(2 * one);
constexpr Length snap_height = centimetres(5);  // from the middle of a head
constexpr Length snap_width = centimetres(40);  // wider, since it hangs on the lead
constexpr Ratio head_middle = 9'250;            // of the body's height

// About 2% of honest flicks are dead on, and over half of an aimbot's. So a flick that is dead on
// adds 3 to the evidence, and any other takes 1 away. A player is flagged for 2 snaps in 2 flicks,
// for 3 in 6, or for 4 in 10.
constexpr int snap_weight = 3;
constexpr int flagged_evidence = 6;

// Whether the shot points at a head where its shooter saw it, or led it.
bool is_dead_on(const royale::World& world, const royale::Shot& shot) {
    const royale::Weapon& weapon = *world.settings.gear[shot.weapon].weapon;
    const Vec2 ahead = polar(shot.yaw, one);
    bool found = false;
    world.bodies.for_each_in({shot.position.xy(), weapon.range}, [&](int slot) {
        const AgentId id = world.bodies.id[slot];
        const Vec2 way = world.bodies.position(slot) - shot.position.xy();
        if (std::abs(cross(ahead, way)) > dot(ahead, way) ||
            world.team_of(id) == world.team_of(shot.agent))
            return;
        const Cylinder body =
            past_pose(world, id, world.agents[shot.agent].view_delay).value_or(world.cylinder(id));
        // Whoever aims at the chest of someone lying down is near the head as well.
        if (body.height < royale::crouching_height) return;
        const Vec3 head = body.base + Vec3{0, 0, times(body.height, head_middle)};
        const Length range = length(head - shot.position);
        const Vec3 miss = shot.position + spherical(shot.yaw, shot.pitch, range) - head;
        const Vec2 lead = weapon.muzzle_speed
                              ? scale(world.bodies.step(slot),
                                      std::int64_t{range} * world.tick_rate(), *weapon.muzzle_speed)
                              : Vec2{};
        const Area aside =
            std::min(std::abs(cross(ahead, miss.xy())), std::abs(cross(ahead, miss.xy() - lead)));
        found = found || (std::abs(miss.z) <= snap_height && aside <= Area{snap_width} * one);
    });
    return found;
}

}  // namespace

std::int64_t headshot_z(const Marksmanship& player, const Marksmanship& others) {
    const std::int64_t rate = std::clamp(scale(others.headshots, one, others.hits), 1, one - 1);
    const std::int64_t deviation = square_root(player.hits * rate * (one - rate));
    return deviation == 0 ? 0 : 100 * (player.headshots * one - player.hits * rate) / deviation;
}

void AimMonitor::review(const royale::World& world) {
    for (const Event& event : world.events) {
        if (const auto shot = royale::Events::as<royale::Shot>(event)) {
            AimHistory& history = histories_[shot->agent];
            const Angle turn = turn_between(std::exchange(history.yaw, shot->yaw), shot->yaw);
            if (std::abs(turn) < least_flick) continue;
            ++history.flicks;
            history.snaps += is_dead_on(world, *shot) ? 1 : 0;
        }
        const auto hit = royale::Events::as<royale::Hit>(event);
        if (!hit || hit->cause != Cause::gun || hit->attacker == none) continue;
        // Pellets, and the bullets of a burst, share one aim: only the first is a fresh sample.
        AimHistory& history = histories_[hit->attacker];
        if (history.last_hit != none && 3 * (world.tick() - history.last_hit) < world.tick_rate())
            continue;
        history.last_hit = world.tick();
        for (Marksmanship* record : {&history.record, &room_}) {
            ++record->hits;
            record->headshots += hit->part == royale::Part::head ? 1 : 0;
        }
    }
    for (const AgentId id : world.bodies.id) histories_[id].yaw = world.agents[id].yaw;
}

void AimMonitor::accuse(AgentId agent, Suspicions& suspicions) const {
    const AimHistory& history = histories_[agent];
    const Marksmanship others{usual_record.hits + room_.hits - history.record.hits,
                              usual_record.headshots + room_.headshots - history.record.headshots};
    suspicions[static_cast<int>(Suspicion::headshots)] =
        history.record.hits >= fewest_hits && headshot_z(history.record, others) >= flagged_z;
    suspicions[static_cast<int>(Suspicion::aim_snaps)] =
        snap_weight * history.snaps - (history.flicks - history.snaps) >= flagged_evidence;
}

}  // namespace ringfall::net
