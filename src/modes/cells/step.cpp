#include "modes/cells/step.hpp"

#include "modes/cells/dispatch.hpp"
#include "modes/cells/rules/eating.hpp"
#include "modes/cells/rules/food.hpp"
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

void run_tick(World& world, std::span<const Command> commands) {
    apply_commands(world, commands);
    steer_cells(world);
    // A long tick has several parts, or cells would leap over their food.
    const int parts = world.settings.tick_parts;
    const Id first_new = world.progress().next_id;
    for (int part = 0; part < parts; ++part) {
        move_cells(world, part, parts, first_new);
        merge_cells(world);
        world.index_cells();
        eat(world);
    }
    regrow_food(world);
    judge_outcome(world);
}

}  // namespace

void step(World& world, std::span<const Command> commands) {
    with_best_instructions([&] { run_tick(world, commands); });
}

}  // namespace ringfall::cells
