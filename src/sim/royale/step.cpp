#include "sim/royale/step.hpp"

#include "sim/royale/rules/airdrops.hpp"
#include "sim/royale/rules/bullets.hpp"
#include "sim/royale/rules/damage.hpp"
#include "sim/royale/rules/driving.hpp"
#include "sim/royale/rules/flight.hpp"
#include "sim/royale/rules/guns.hpp"
#include "sim/royale/rules/lives.hpp"
#include "sim/royale/rules/loot.hpp"
#include "sim/royale/rules/movement.hpp"
#include "sim/royale/rules/orders.hpp"
#include "sim/royale/rules/poses.hpp"
#include "sim/royale/rules/tasks.hpp"
#include "sim/royale/rules/throwables.hpp"
#include "sim/royale/rules/vehicles.hpp"
#include "sim/royale/rules/zone.hpp"

namespace ringfall::royale {

void set_up(World& world) {
    draw_flight_line(world);
    open_zone(world);
    scatter_loot(world);
    park_vehicles(world);
    spawn_agents(world);
    announce_phases(world);
    launch_scripted_bullets(world);
}

void step(World& world, std::span<const Command> commands) {
    world.events.clear();
    world.stirred.clear();
    remember_poses(world);
    ++world.progress->tick;

    obey(world, commands);
    find_busy_agents(world);
    work_on_tasks(world);
    recover(world);
    fire_weapons(world);  // from where the shooters stood, at what they saw

    carry_passengers(world);
    drive_vehicles(world);
    move_bodies(world);
    sink_jumpers(world);
    run_over(world);
    fly_bullets(world);
    fly_grenades(world);
    burn(world);
    lower_crates(world);
    close_zone(world);

    // Nothing above hurts anyone yet, so two agents can kill each other.
    dent_vehicles(world);
    apply_wounds(world);

    announce_phases(world);
    ring_timers(world);
    launch_scripted_bullets(world);
    judge_outcome(world);
}

}  // namespace ringfall::royale
