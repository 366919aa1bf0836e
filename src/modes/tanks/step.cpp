#include "modes/tanks/step.hpp"

#include "modes/tanks/flight.hpp"

namespace ringfall::tanks {
namespace {

void apply_commands(World& world, std::span<const Command> commands) {
    world.this_tick.clear();
    for (const Tank& tank : world.tanks)
        world.this_tick.push_back(
            {tank.position, world.team_of(tank.id), world.hull(tank.id).radius});
    for (const Command& command : commands) {
        if (!world.alive(agent_of(command))) continue;
        const std::size_t slot = world.slot_of(agent_of(command));
        const std::optional<Drive> drive = Commands::as<Drive>(command);
        if (drive && drive->move >= Move::stay && drive->move <= Move::right)
            world.tanks[slot].move = drive->move;
        if (Commands::as<Fire>(command)) world.this_tick[slot].fires = true;
    }
}

// A move is made whole or not at all, so a tank's places form a lattice.
void drive_tanks(World& world) {
    for (Tank& tank : world.tanks) {
        if (tank.move == Move::stay) continue;
        const Hull& hull = world.hull(tank.id);
        tank.facing = tank.move;
        if (world.settings.walls->allow(tank.position, hull.radius, tank.move, hull.stride))
            tank.position = tank.position + step_of(tank.move, hull.stride);
    }
}

// The slot of the first tank in the bullet's way this tick.
std::optional<std::size_t> first_struck(const World& world, const Bullet& bullet) {
    const Flight flight = flight_of(bullet, world.scenario().tick_rate);
    const Vec2 end = flight.after(1);
    const TeamId spared = team_spared_by(world.settings, world.scenario(), bullet.shooter);
    const Box way = box_around(flight.position, end, bullet.radius);
    std::optional<std::size_t> first;
    std::pair<Share, std::uint64_t> soonest{INT32_MAX, 0};
    const auto may_be_sooner = [&](const BoxTree::Bounds& tanks, Area gap) {
        return gap == 0 && (spared == none || tanks.team != spared) &&
               std::pair(Share{0}, tanks.rank) < soonest;
    };
    world.ways.search(way, may_be_sooner, [&](std::size_t slot) {
        const World::TankTick& now = world.this_tick[slot];
        if (now.team == spared) return;
        const Tank& tank = world.tanks[slot];
        const Vec2 from = flight.position - now.from;
        const Vec2 to = end - tank.position;
        const Length reach = now.radius + bullet.radius;
        if (!crosses(from, to, reach) || tank.id == bullet.shooter) return;
        const std::pair when{entry(from, to, reach), world.tie_break(tank.id)};
        if (when >= soonest) return;
        first = slot;
        soonest = when;
    });
    return first;
}

void strike(World& world, const Bullet& bullet, std::size_t slot) {
    Tank& tank = world.tanks[slot];
    tank.health = std::max(0, tank.health - bullet.damage);
    world.emit(Events::pack(Hit{tank.id, bullet.shooter, bullet.damage, tank.health}));

    // Of several hits in a tank's last tick, the tie-break decides which counts as the kill.
    World::TankTick& now = world.this_tick[slot];
    const std::uint64_t tie_break = world.tie_break(bullet.id);
    if (tie_break < now.killer_tie_break) return;
    now.killer_tie_break = tie_break;
    now.killer = bullet.shooter;
    now.kill_distance = distance(bullet.origin, tank.position);
}

void fly_bullets(World& world) {
    if (world.bullets.empty()) return;
    world.ways.fill(world.tanks.size(), [&](std::size_t slot) {
        const World::TankTick& now = world.this_tick[slot];
        const Tank& tank = world.tanks[slot];
        return BoxTree::Bounds{box_around(now.from, tank.position, now.radius),
                               world.tie_break(tank.id), now.team};
    });
    keep_if(world.bullets, [&](Bullet& bullet) {
        const std::optional<std::size_t> struck = first_struck(world, bullet);
        if (struck) strike(world, bullet, *struck);
        return !struck && ++bullet.age < bullet.life;
    });
}

void launch(World& world, Bullet bullet) {
    bullet.id = world.new_id();
    world.bullets.push_back(with_flight(bullet, *world.settings.walls, world.scenario().tick_rate));
}

void fire_guns(World& world) {
    const Gun& gun = world.settings.gun;
    for (std::size_t slot = 0; slot < world.tanks.size(); ++slot) {
        Tank& tank = world.tanks[slot];
        if (tank.reload > 0) {
            --tank.reload;
        } else if (world.this_tick[slot].fires) {
            tank.reload = std::max(0, world.scenario().ticks(gun.reload) - 1);
            world.emit(Events::pack(Shot{tank.id, tank.position, tank.facing}));
            launch(world, {.shooter = tank.id,
                           .origin = tank.position,
                           .velocity = step_of(tank.facing, gun.bullet_speed),
                           .radius = gun.bullet_radius,
                           .damage = gun.damage});
        }
    }
}

void clear_wrecks(World& world) {
    for (std::size_t slot = 0; slot < world.tanks.size(); ++slot) {
        const Tank& tank = world.tanks[slot];
        const World::TankTick& now = world.this_tick[slot];
        if (tank.health > 0) continue;
        world.kill({tank.id, now.killer, Cause::gun, now.kill_distance, tank.position,
                    world.hull(tank.id).radius});
    }
    std::erase_if(world.tanks, [](const Tank& tank) { return tank.health == 0; });
}

}  // namespace

void step(World& world, std::span<const Command> commands) {
    apply_commands(world, commands);
    drive_tanks(world);
    fly_bullets(world);

    // New bullets fly from the next tick on, so every bullet is seen before it can hit.
    fire_guns(world);
    launch_scripted_bullets(world);

    clear_wrecks(world);
    world.judge_last_team();
}

void launch_scripted_bullets(World& world) {
    const auto tick_of = [&](const ScriptedBullet& bullet) {
        return world.scenario().ticks(bullet.time);
    };
    for (const ScriptedBullet& due :
         std::ranges::equal_range(world.settings.bullets, world.tick(), {}, tick_of)) {
        launch(world, {.origin = due.position,
                       .velocity = due.velocity,
                       .radius = due.radius,
                       .damage = due.damage});
    }
}

}  // namespace ringfall::tanks
