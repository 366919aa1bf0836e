#include "modes/cells/step.hpp"

#include "modes/cells/rules/eating.hpp"
#include "modes/cells/rules/growth.hpp"
#include "modes/cells/rules/movement.hpp"
#include "modes/cells/rules/orders.hpp"
#include "modes/cells/rules/splitting.hpp"

namespace ringfall::cells {
namespace {

// Nobody, if the two largest are equal.
TeamId largest_team(const World& world) {
    TeamId largest = none;
    Area most = 0;
    for (TeamId team = 0; team < std::ssize(world.scenario().teams); ++team) {
        Area mass = 0;
        for (const AgentId agent : world.scenario().teams[team].members)
            mass += world.mass_of(agent);
        if (mass >= most) largest = mass > most ? team : none;
        most = std::max(most, mass);
    }
    return largest;
}

void judge_outcome(World& world) {
    world.judge_last_team();
    if (world.progress().outcome != Outcome::timeout || !world.settings.largest_wins) return;
    const TeamId winner = world.scenario().teams.size() > 1 ? largest_team(world) : none;
    if (winner != none) world.end(Outcome::win, winner);
}

}  // namespace

void set_up(World& world) {
    spawn_agents(world);
    sow(world);
    world.rebuild_caches();
}

void step(World& world, std::span<const Command> commands) {
    apply_commands(world, commands);
    move_cells(world);
    merge_cells(world);
    world.index_cells();
    eat(world);
    regrow(world);
    judge_outcome(world);
}

}  // namespace ringfall::cells
