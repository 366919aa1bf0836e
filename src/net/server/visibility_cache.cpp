#include "net/server/visibility_cache.hpp"

#include "map/trace.hpp"
#include "modes/royale/perception/sight.hpp"
#include "modes/royale/rules/circle_draw.hpp"
#include "modes/royale/rules/combat/throwables.hpp"
#include "modes/royale/rules/zone.hpp"

namespace ringfall::net {
namespace {

constexpr int fight_seconds = 3;  // after a shot or a hit

Length farthest_sight(const royale::PerceptionSettings& perception) {
    return std::max(perception.sight, times(perception.sight, perception.conspicuous));
}

Player player_of(const royale::World& world, const royale::Agent& agent, int slot) {
    const bool crouched = royale::height_of(agent) == royale::crouching_height;
    return {.id = agent.id,
            .place = place_of(world.bodies.position(slot)),
            .velocity = scale(world.bodies.step(slot), world.tick_rate(), Player::speed_step),
            .yaw = wrapped(agent.yaw) / Player::angle_step,
            .flags = (crouched ? Player::crouched : 0) | (agent.weapon != none ? Player::armed : 0),
            .altitude = agent.altitude / centimetres(1),
            .status = agent.status};
}

std::optional<News> news_of(const Event& event, Tick tick) {
    using royale::Events;
    if (const auto e = Events::as<royale::Killed>(event)) {
        const auto cause = static_cast<int>(e->cause);
        return News{tick, event.kind, e->victim, e->killer, cause, e->weapon, e->headshot};
    }
    if (const auto e = Events::as<royale::KnockedDown>(event))
        return News{tick,     event.kind, e->victim, e->attacker, static_cast<int>(e->cause),
                    e->weapon};
    if (const auto e = Events::as<royale::Revived>(event))
        return News{tick, event.kind, e->agent, e->helper};
    if (const auto e = Events::as<royale::PhaseAnnounced>(event))
        return News{tick, event.kind, e->phase};
    // That a crate is contested would tell each side of the other.
    const auto drop = Events::as<royale::Airdropped>(event);
    if (!drop || drop->stage == royale::CrateStage::contested) return std::nullopt;
    return News{tick, event.kind, drop->crate, none, static_cast<int>(drop->stage)};
}

}  // namespace

VisibilityCache::VisibilityCache(const royale::World& world, int rings)
    : world_(world),
      grid_(world.map.size(), farthest_sight(world.settings.perception), rings),
      presences_(world.agents.size()),
      clear_(world.agents.size() * world.agents.size()),
      traced_(clear_.size(), none),
      woken_(world.agents.size(), none),
      sounds_(world.agents.size()),
      ground_items_(world.map.size(), metres(32), world.items.size()) {}

void VisibilityCache::refresh() {
    note_bodies();
    note_items();
    note_public_entities();
    for (const AgentId id : world_.wake_list) woken_[id] = world_.tick();
    for (const Event& event : world_.events) {
        sounds_.notice(world_, event);
        if (const auto news = news_of(event, world_.tick())) news_.push_back(*news);
    }
}

void VisibilityCache::note_bodies() {
    const Tick lately = std::max(0, world_.tick() - fight_seconds * world_.tick_rate());
    members_.clear();
    for (int slot = 0; slot < world_.bodies.size(); ++slot) {
        const royale::Agent& agent = world_.agents[world_.bodies.id[slot]];
        Presence& presence = presences_[agent.id];
        const Vec3 eye = world_.eye(agent.id);
        presence = {player_of(world_, agent, slot),
                    eye,
                    royale::visible_range(world_, agent),
                    eye == presence.eye ? presence.moved : world_.tick(),
                    std::max(agent.last_shot, agent.last_hit) >= lately,
                    agent.altitude > 0};
        if (agent.status == royale::Status::aboard) continue;
        members_.push_back({eye.xy(), presence.visible_range, agent.id, world_.team_of(agent.id)});
    }
    grid_.fill(members_);
}

void VisibilityCache::note_items() {
    const std::span<const Id> changes = world_.items.changes();
    for (const Id id : changes.subspan(item_changes_read_)) {
        const royale::Item& item = world_.items[id];
        if (item.holder == none && item.count > 0) ground_items_.insert(id, item.position);
    }
    item_changes_read_ = changes.size();
}

void VisibilityCache::note_public_entities() {
    public_.clear();
    if (const royale::Phase* phase = royale::damaging_phase(world_)) {
        const royale::Zone& zone = *world_.zone;
        public_.push_back(
            Entities::pack(Ring{0, zone.phase, zone.from, zone.to, royale::shrink_tick(world_),
                                royale::phase_end_tick(world_), phase->dps}));
        const royale::Circles& circles = *world_.settings.circles;
        if (circles.revealed && zone.phase < std::ssize(circles.phases)) {
            Random stream = world_.streams[royale::Purpose::zone];
            public_.push_back(Entities::pack(Forecast{
                0, draw_circle(circles, circles.phases[zone.phase], zone.to, world_.map, stream)}));
        }
    }
    if (world_.settings.flight) public_.push_back(Entities::pack(*world_.plane));
    for (const royale::Crate& crate : world_.crates) {
        if (crate.stage == royale::CrateStage::opened) continue;
        public_.push_back(
            Entities::pack(Airdrop{crate.id, crate.stage, crate.landing, crate.since}));
    }
}

bool VisibilityCache::sees(AgentId viewer, AgentId target) {
    const Presence& from = presences_[viewer];
    const Presence& to = presences_[target];
    if (from.airborne || !within(from.eye.xy(), to.eye.xy(), to.visible_range)) return false;
    const std::size_t line = viewer * presences_.size() + target;
    if (traced_[line] < std::max(from.moved, to.moved)) {
        // Rounding aside, what blocks one way blocks the other. Only a clear line must be certain.
        const std::size_t back = target * presences_.size() + viewer;
        const bool blocked = !clear_[line] && !clear_[back] && traced_[back] == world_.tick();
        traced_[line] = world_.tick();
        clear_[line] = !blocked && in_sight(world_.map, from.eye, to.eye);
    }
    if (clear_[line] && (world_.clouds.empty() || !smoke_between(world_, from.eye, to.eye)))
        return true;
    sounds_.listen_for_steps(world_, viewer, target, to.eye.xy() - from.eye.xy());
    return false;
}

}  // namespace ringfall::net
