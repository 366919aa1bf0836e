#include "modes/cells/rules/orders.hpp"

#include "modes/cells/rules/splitting.hpp"
#include "modes/cells/state/commands.hpp"

namespace ringfall::cells {
namespace {

void carry_out(World& world, const Halt& halt) {
    world.players[halt.agent].order = Order::halt;
}

void carry_out(World& world, const Move& move) {
    world.players[move.agent].order = Order::move;
    world.players[move.agent].target = world.map().clamp(move.target);
}

void carry_out(World& world, const Steer& steer) {
    world.players[steer.agent].order = Order::steer;
    world.players[steer.agent].heading = wrapped(steer.heading);
    world.update_direction(steer.agent);
}

void carry_out(World& world, const Split& order) {
    Player& player = world.players[order.agent];
    if (!world.settings.splitting.allowed || player.split_tick == world.tick()) return;
    player.split_tick = world.tick();
    split(world, order.agent, wrapped(order.heading));
}

}  // namespace

void apply_commands(World& world, std::span<const Command> commands) {
    for (const Command& command : commands) {
        Commands::visit(command, [&world](const auto& order) {
            if (world.alive(order.agent)) carry_out(world, order);
        });
    }
    if (world.reshaped) world.regroup();
}

}  // namespace ringfall::cells
