#include "netsim/rewind_gauge.hpp"

#include "modes/royale/rules/combat/poses.hpp"

namespace ringfall::net {
namespace {

constexpr int seconds_kept = 4;

}  // namespace

RewindGauge::RewindGauge(const Scenario& scenario)
    : tick_rate_(scenario.tick_rate),
      frames_(std::size_t{seconds_kept} * scenario.tick_rate),
      aims_(frames_ * scenario.roster.size()) {}

void RewindGauge::note(AgentId shooter, AgentId target, const Client& client) {
    const ClientSnapshot::Track* track = client.snapshot().track(Entities::kind<Player>, target);
    if (track == nullptr) return;
    aims_[index_of(shooter, client.frame())] = {client.frame(), target,
                                                interpolate(*track, client.view(), tick_rate_)};
}

void RewindGauge::measure(const Server& server, NetMetrics& metrics) const {
    const royale::World& world = royale::world_of(server.match());
    for (const Event& event : world.events) {
        const auto shot = royale::Events::as<royale::Shot>(event);
        if (!shot) continue;
        // The later shots of a burst belong to the frames after the pull.
        const InputValidator::Pull& pull = server.session(shot->agent).validator.last_pull();
        const std::int32_t frame = pull.frame + world.tick() - 1 - pull.tick;
        const Aim& aim = aims_[index_of(shot->agent, frame)];
        if (aim.frame != frame || !aim.shown) continue;
        const auto rewound = past_pose(world, aim.target, pull.view_delay);
        const auto present = past_pose(world, aim.target, 0);
        if (!rewound || !present) continue;
        if (aim.shown->velocity == Vec2{} && rewound->base == present->base) continue;
        const auto millimetres_to = [&](const Cylinder& body) {
            return scale(distance(aim.shown->position, body.base.xy()), 1000, one);
        };
        metrics.rewind_error.add(millimetres_to(*rewound));
        metrics.uncompensated_error.add(millimetres_to(*present));
    }
}

}  // namespace ringfall::net
