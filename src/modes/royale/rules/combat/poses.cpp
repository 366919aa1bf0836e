#include "modes/royale/rules/combat/poses.hpp"

namespace ringfall::royale {
namespace {

const Pose* find_pose(const World& world, Tick tick, AgentId agent) {
    const auto place = [](const Pose& pose) { return std::pair{pose.tick, pose.agent}; };
    const auto found = std::ranges::lower_bound(world.poses, std::pair{tick, agent}, {}, place);
    return found != world.poses.end() && found->tick == tick && found->agent == agent ? &*found
                                                                                      : nullptr;
}

}  // namespace

std::int32_t longest_view_delay(const World& world) {
    const auto& compensation = world.settings.lag_compensation;
    return compensation
               ? scale(compensation->window, std::int64_t{delay_steps} * world.tick_rate(), one)
               : 0;
}

void remember_poses(World& world) {
    if (!world.settings.lag_compensation) return;
    const Tick oldest = world.tick() - narrow(divide_up(longest_view_delay(world), delay_steps));
    world.poses.erase(world.poses.begin(),
                      std::ranges::lower_bound(world.poses, oldest, {}, &Pose::tick));
    for (const AgentId id : world.bodies.id) {
        if (world.agents[id].status == Status::aboard) continue;
        const Cylinder body = world.cylinder(id);
        const Id row = world.tick() * world.scenario.agent_count() + id;
        world.poses.push_back({row, world.tick(), id, body.base, body.height});
    }
}

std::optional<Cylinder> past_pose(const World& world, AgentId agent, std::int32_t delay) {
    const Tick tick = std::max(0, world.tick() - 1 - delay / delay_steps);
    const Pose* later = find_pose(world, tick, agent);
    if (later == nullptr) return std::nullopt;
    const Pose* earlier = find_pose(world, tick - 1, agent);
    if (earlier == nullptr) earlier = later;
    const std::int32_t back = delay % delay_steps;
    return Cylinder{later->foot + scale(earlier->foot - later->foot, back, delay_steps),
                    world.physique(agent).radius,
                    later->height + scale(earlier->height - later->height, back, delay_steps)};
}

}  // namespace ringfall::royale
