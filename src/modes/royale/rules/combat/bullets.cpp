#include "modes/royale/rules/combat/bullets.hpp"

#include "map/trace.hpp"
#include "modes/royale/rules/combat/poses.hpp"
#include "modes/royale/rules/motion/vehicles.hpp"

namespace ringfall::royale {
namespace {

// A stretch of a bullet's path. Bodies move during a projectile's, and not during a hitscan's.
struct Leg {
    Vec3 from;
    Vec3 to;
    bool takes_a_tick = false;
};

struct Impact {
    Share reach = whole_way;
    AgentId agent = none;
    Id vehicle = none;
    Part part = Part::whole;
};

// Of a body's height and of its radius.
constexpr Ratio head_from = percent(85);
constexpr Ratio torso_from = percent(50);
constexpr Ratio torso_width = percent(70);

Part part_hit(const Cylinder& body, Vec3 from, Vec3 to, Share reach) {
    const Length height = along(from, to, reach).z - body.base.z;
    const Vec2 path = (to - from).xy();
    const Area aside = std::abs(cross(path, body.base.xy() - from.xy()));
    const bool central = aside <= Area{times(body.radius, torso_width)} * length(path);
    if (!central || height < times(body.height, torso_from)) return Part::limb;
    return height >= times(body.height, head_from) ? Part::head : Part::torso;
}

// The sweep is made in the body's own frame, so that neither can slip past the other.
void test_body(const World& world, const Bullet& bullet, const Leg& leg, int slot, Impact& first) {
    const AgentId id = world.bodies.id[slot];
    if (id == bullet.shooter || !world.may_hurt(bullet.shooter, id) ||
        world.agents[id].status == Status::aboard)
        return;
    Cylinder body = world.cylinder(id);
    Vec2 moved = leg.takes_a_tick ? world.bodies.step(slot) : Vec2{};
    if (bullet.view_delay > 0) {
        const std::optional<Cylinder> past = past_pose(world, id, bullet.view_delay);
        if (!past) return;
        body = *past;
        body.base = body.base + at_height(moved, 0);
    }
    const Vec3 from = leg.from + at_height(moved, 0);
    const Vec3 swell{0, 0, bullet.radius};
    const auto reach =
        sweep(from, leg.to,
              {body.base - swell, body.radius + bullet.radius, body.height + 2 * bullet.radius});
    if (!reach || *reach > first.reach) return;
    if (*reach == first.reach && first.agent != none &&
        world.tie_break(id) > world.tie_break(first.agent))
        return;
    first = {*reach, id, none, part_hit(body, from, leg.to, *reach)};
}

void test_vehicles(const World& world, const Leg& leg, Impact& first) {
    for_each_vehicle_along(world, leg.from.xy(), leg.to.xy(), [&](const Vehicle& vehicle) {
        const VehicleType& type = world.type_of(vehicle);
        if (!clip(leg.from.xy(), leg.to.xy(), {vehicle.position, type.radius})) return;
        const auto reach =
            sweep(leg.from, leg.to,
                  {world.map.above_ground(vehicle.position, 0), type.radius, type.height});
        // A shot that starts inside one is fired by someone who leans on it.
        if (!reach || *reach == 0 || *reach > first.reach) return;
        if (*reach == first.reach &&
            (first.agent != none || (first.vehicle != none && first.vehicle < vehicle.id)))
            return;
        first = {*reach, none, vehicle.id};
    });
}

Impact first_impact(const World& world, const Bullet& bullet, const Leg& leg) {
    const Settings& settings = world.settings;
    const std::int64_t ticks = 2 + bullet.view_delay / delay_steps;
    const Length margin = settings.widest_radius + bullet.radius +
                          scale(settings.fastest_speed, ticks, world.tick_rate());
    const Vec2 low{std::min(leg.from.x, leg.to.x) - margin,
                   std::min(leg.from.y, leg.to.y) - margin};
    const Vec2 high{std::max(leg.from.x, leg.to.x) + margin,
                    std::max(leg.from.y, leg.to.y) + margin};
    Impact first;
    world.bodies.for_each_in_box(low, high,
                                 [&](int slot) { test_body(world, bullet, leg, slot, first); });
    if (settings.vehicles) test_vehicles(world, leg, first);
    return first;
}

// Distance and light cover weaken a bullet; at its limit of penetration it does half damage.
Health damage_at(const Bullet& bullet, const Weapon& weapon, Length distance, Part part) {
    Health damage = times(bullet.damage, falloff_at(weapon, distance));
    if (bullet.cover > 0)
        damage -= scale(damage, bullet.cover, 2 * std::int64_t{weapon.penetration});
    if (part == Part::whole) return damage;
    return times(damage, part == Part::head    ? weapon.head
                         : part == Part::torso ? weapon.torso
                                               : weapon.limb);
}

// Returns whether the bullet flies on.
bool travel(World& world, Bullet& bullet, const Leg& leg) {
    const Weapon* weapon =
        bullet.weapon == none ? nullptr : world.settings.gear[bullet.weapon].weapon;
    const Impact impact = first_impact(world, bullet, leg);
    const Vec3 end = along(leg.from, leg.to, impact.reach);
    const Trace path = trace(world.map, leg.from, end,
                             weapon != nullptr ? weapon->penetration - bullet.cover : any_cover);
    if (path.stopped) return false;
    if (weapon != nullptr) bullet.cover += path.cover;
    if (impact.agent == none && impact.vehicle == none) return true;

    const Length flown = length(end - bullet.origin);
    const Part part = weapon != nullptr ? impact.part : Part::whole;
    const Health damage =
        weapon != nullptr ? damage_at(bullet, *weapon, flown, part) : bullet.damage;
    if (impact.agent == none) {
        world.vehicle_damage.push_back({impact.vehicle, damage, Cause::gun, bullet.shooter});
    } else {
        world.wounds.push_back(
            {impact.agent, damage, Cause::gun, bullet.shooter, bullet.weapon, part, flown});
    }
    return false;
}

bool fly_one_tick(World& world, Bullet& bullet) {
    const Vec3 from = bullet.origin + scale(bullet.velocity, bullet.age, world.tick_rate());
    Vec3 way = scale(bullet.velocity, ++bullet.age, world.tick_rate());
    bool spent = false;
    if (bullet.weapon != none) {
        const Weapon& weapon = *world.settings.gear[bullet.weapon].weapon;
        const Speed speed = weapon.muzzle_speed.value_or(one);
        spent = std::int64_t{speed} * bullet.age >= std::int64_t{weapon.range} * world.tick_rate();
        if (spent) way = scale(bullet.velocity, weapon.range, speed);
    }
    return travel(world, bullet, {from, bullet.origin + way, true}) && !spent;
}

}  // namespace

void launch_bullet(World& world, Bullet bullet, Angle yaw, Angle pitch) {
    const Weapon& weapon = *world.settings.gear[bullet.weapon].weapon;
    if (!weapon.muzzle_speed) {
        travel(world, bullet, {bullet.origin, bullet.origin + spherical(yaw, pitch, weapon.range)});
        return;
    }
    bullet.id = world.new_id();
    bullet.velocity = spherical(yaw, pitch, *weapon.muzzle_speed);
    world.bullets.push_back(bullet);
}

void launch_scripted_bullets(World& world) {
    const auto tick_of = [&](const ScriptedBullet& bullet) {
        return world.scenario.ticks(bullet.time);
    };
    for (const ScriptedBullet& due :
         std::ranges::equal_range(world.settings.bullets, world.tick(), {}, tick_of)) {
        world.bullets.push_back({.id = world.new_id(),
                                 .origin = world.map.above_ground(due.position, chest_height),
                                 .velocity = at_height(due.velocity, 0),
                                 .damage = due.damage,
                                 .radius = due.radius});
    }
}

void fly_bullets(World& world) {
    keep_if(world.bullets, [&](Bullet& bullet) { return fly_one_tick(world, bullet); });
}

}  // namespace ringfall::royale
