#include "net/server/spectators/death_cams.hpp"

namespace ringfall::net {
namespace {

constexpr int stills_a_second = 10;
constexpr Seconds longest_clip = seconds(10);

}  // namespace

void DeathCams::remember(const VisibilityCache& visibility) {
    const royale::World& world = visibility.world();
    if (!world.settings.death_cam) return;
    if (world.tick() % divide_up(world.tick_rate(), stills_a_second) != 0) return;
    const Tick length =
        world.scenario.ticks(std::min(world.settings.death_cam->duration, longest_clip));
    Still still;
    if (!history_.empty() && history_.front().tick <= world.tick() - length) {
        still = std::move(history_.front());  // for its storage
        history_.pop_front();
    }
    still.tick = world.tick();
    still.spots.assign(world.agents.size(), {});
    for (const AgentId id : world.bodies.id) {
        const Player& player = visibility.presence(id).player;
        still.spots[id] = {player.place, player.yaw};
    }
    history_.push_back(std::move(still));
}

void DeathCams::serve(const royale::World& world, const royale::DeathCamStarted& death,
                      ReliableSender& notices) const {
    CamFrame frame;
    for (const Still& still : history_) {
        if (still.spots[death.agent].yaw == none) continue;
        frame = {still.tick, still.spots[death.agent].place};
        if (death.killer != none && still.spots[death.killer].yaw != none) {
            frame.killer = still.spots[death.killer].place;
            frame.killer_yaw = still.spots[death.killer].yaw;
            frame.killer_id = death.killer;
        }
        notices.push(Notices::pack(frame));
    }
    frame.tick = world.tick();
    frame.victim = pack_point(world.agents[death.agent].death_position);
    frame.last = 1;
    notices.push(Notices::pack(frame));
}

}  // namespace ringfall::net
