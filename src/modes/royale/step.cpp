#include "modes/royale/step.hpp"

#include "modes/royale/rules/combat/bullets.hpp"
#include "modes/royale/rules/combat/damage.hpp"
#include "modes/royale/rules/combat/guns.hpp"
#include "modes/royale/rules/combat/lives.hpp"
#include "modes/royale/rules/combat/poses.hpp"
#include "modes/royale/rules/combat/returns.hpp"
#include "modes/royale/rules/combat/throwables.hpp"
#include "modes/royale/rules/items/airdrops.hpp"
#include "modes/royale/rules/items/loot.hpp"
#include "modes/royale/rules/motion/contacts.hpp"
#include "modes/royale/rules/motion/crashes.hpp"
#include "modes/royale/rules/motion/driving.hpp"
#include "modes/royale/rules/motion/flight.hpp"
#include "modes/royale/rules/motion/lifts.hpp"
#include "modes/royale/rules/motion/movement.hpp"
#include "modes/royale/rules/motion/vehicles.hpp"
#include "modes/royale/rules/orders.hpp"
#include "modes/royale/rules/tasks.hpp"
#include "modes/royale/rules/zone.hpp"

namespace ringfall::royale {

void place_fixtures(World& world) {
    place_beacons(world);
    place_lifts(world);
}

void set_up(World& world) {
    draw_flight_line(world);
    open_zone(world);
    scatter_loot(world);
    park_vehicles(world);
    place_fixtures(world);
    spawn_agents(world);
    announce_phases(world);
    launch_scripted_bullets(world);
}

void step(World& world, std::span<const Command> commands) {
    world.events.clear();
    world.wake_list.clear();
    remember_poses(world);
    ++world.progress->tick;

    apply_commands(world, commands);
    find_busy_agents(world);
    work_on_tasks(world);
    recover(world);
    fire_weapons(world);  // from where the shooters stood, at what they saw

    carry_passengers(world);
    drive_vehicles(world);
    collide_vehicles(world);
    move_bodies(world);
    sink_jumpers(world);
    run_over(world);
    part_bodies(world);
    fly_bullets(world);
    fly_grenades(world);
    burn(world);
    lower_crates(world);
    close_zone(world);

    // Nothing above hurts anyone yet, so two agents can kill each other.
    damage_vehicles(world);
    apply_wounds(world);

    announce_phases(world);
    cancel_lost_returns(world);
    run_due_timers(world);
    launch_scripted_bullets(world);
    judge_outcome(world);
}

}  // namespace ringfall::royale
