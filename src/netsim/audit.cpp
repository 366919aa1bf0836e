#include "netsim/audit.hpp"

#include "map/trace.hpp"
#include "modes/royale/perception/sight.hpp"

namespace ringfall::net {
namespace {

constexpr Length sight_in_smoke = metres(2);

}  // namespace

void Audit::record() {
    Instant& now = history_[world_.tick() % history_.size()];
    now.tick = world_.tick();
    now.agents.assign(world_.agents.size(), {});
    for (const AgentId id : world_.bodies.id) {
        const royale::Agent& agent = world_.agents[id];
        now.agents[id] = {true,
                          agent.altitude > 0,
                          world_.eye(id),
                          visible_range(world_, agent),
                          magnification(world_, id),
                          agent.vehicle,
                          agent.status == royale::Status::falling};
    }
    now.smoke.clear();
    for (const royale::Cloud& cloud : world_.clouds) {
        const royale::Throwable& kind = *world_.settings.gear[cloud.kind].throwable;
        if (kind.effect != royale::Throwable::Effect::smoke) continue;
        now.smoke.push_back({world_.map.above_ground(cloud.position, -kind.radius), kind.radius,
                             2 * kind.radius + royale::standing_height});
    }
}

bool Audit::could_see(const Instant& then, const Truth& viewer, const Truth& target) const {
    if (!viewer.alive || viewer.airborne || !target.alive) return false;
    if (!within(viewer.eye.xy(), target.eye.xy(),
                times(target.visible_range, viewer.magnification)))
        return false;
    if (trace(world_.map, viewer.eye, target.eye, one).stopped) return false;
    return within(viewer.eye.xy(), target.eye.xy(), sight_in_smoke) ||
           std::ranges::none_of(then.smoke, [&](const Cylinder& cloud) {
               return sweep(viewer.eye, target.eye, cloud).has_value();
           });
}

bool Audit::is_leak(const Instant& then, TeamId team, const Record& entity) const {
    const Id id = entity.values[0];
    const auto is_hidden = [&](AgentId other) {
        if (team == none) return true;
        const auto sees_it = [&](AgentId member) {
            return could_see(then, then.agents[member], then.agents[other]);
        };
        return world_.team_of(other) != team &&
               std::ranges::none_of(world_.scenario.teams[team].members, sees_it);
    };
    if (entity.kind == Entities::kind<Player>) return is_hidden(id);
    if (is_piece_of(entity, &royale::Observation::parachutes)) {
        const auto is_beside_it = [&](AgentId member) {
            return then.agents[member].falling &&
                   within(then.agents[member].eye.xy(), then.agents[id].eye.xy(),
                          world_.settings.perception.parachutes);
        };
        return team == none || !then.agents[id].falling ||
               std::ranges::none_of(world_.scenario.teams[team].members, is_beside_it);
    }
    if (is_piece_of(entity, &royale::Observation::self) ||
        is_piece_of(entity, &royale::Observation::mates) ||
        is_piece_of(entity, &royale::Observation::fallen))
        return world_.team_of(id) != team;
    if (!is_piece_of(entity, &royale::Observation::vehicles) &&
        !is_piece_of(entity, &royale::Observation::ride))
        return false;
    for (AgentId rider = 0; rider < std::ssize(then.agents); ++rider) {
        if (then.agents[rider].vehicle == id && is_hidden(rider)) return true;
    }
    return false;
}

void Audit::check(AgentId agent, const Update& update,
                  std::span<const ClientSnapshot::Version> versions, NetMetrics& metrics) const {
    const Instant& then = history_[update.tick % history_.size()];
    if (then.tick != update.tick)
        throw std::logic_error("the audit has forgotten an update's tick");

    // The update's word for whose eyes it uses counts only if the client's own team is out.
    TeamId team = update.subject == none ? none : world_.team_of(update.subject);
    const auto lives = [&](AgentId id) { return world_.alive(id); };
    if (agent != none &&
        std::ranges::any_of(world_.scenario.teams[world_.team_of(agent)].members, lives))
        team = world_.team_of(agent);

    for (const ClientSnapshot::Version& version : versions) {
        if (version.gone) continue;
        metrics.leaks += is_leak(then, team, version.entity) ? 1 : 0;
        const auto check_position = [&](AgentId of, Vec2 told, Length tolerance) {
            ++metrics.positions_checked;
            metrics.desyncs += within(told, then.agents[of].eye.xy(), tolerance) ? 0 : 1;
        };
        if (const auto player = Entities::as<Player>(version.entity))
            check_position(player->id, unpack_point(player->place), centimetres(1));
        if (is_piece_of(version.entity, &royale::Observation::location)) {
            royale::Location own;
            WireFormat<royale::Location>::unpack(version.entity, 0, own);
            check_position(update.subject, own.position, 0);
        }
    }
}

}  // namespace ringfall::net
