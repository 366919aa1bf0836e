#include "net/server/visibility_cache.hpp"

#include "map/trace.hpp"
#include "modes/royale/perception/waking.hpp"
#include "modes/royale/rules/combat/throwables.hpp"

namespace ringfall::net {
namespace {

constexpr int fight_seconds = 3;  // after a shot or a hit

Length farthest_sight(const royale::Settings& rules) {
    return royale::magnified(rules.perception.conspicuous_range, rules.strongest_scope);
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
      grid_(world.map.size(), farthest_sight(world.settings), rings),
      presences_(world.agents.size()),
      clear_(world.agents.size() * world.agents.size()),
      traced_(clear_.size(), none),
      upward_(clear_.size()),
      woken_(world.agents.size(), none),
      hearing_(world.agents.size()),
      sounds_(world.agents.size()) {
    make_regions(1);
}

void VisibilityCache::make_regions(int count) {
    while (std::ssize(surroundings_) < count) surroundings_.emplace_back(world_);
}

void VisibilityCache::refresh() {
    note_bodies();
    world_.bodies.prepare_searches();
    royale::for_each_woken(world_, [this](AgentId id) { woken_[id] = world_.tick(); });
    for (const auto& [listener, sound] : hearing_.listen(world_))
        sounds_.add(listener, world_.tick(), sound);
    for (const Event& event : world_.events) {
        if (const auto news = news_of(event, world_.tick())) news_.push_back(*news);
    }
}

void VisibilityCache::note_bodies() {
    const Tick lately = std::max(0, world_.tick() - fight_seconds * world_.tick_rate());
    members_.clear();
    for (int slot = 0; slot < world_.bodies.size(); ++slot) {
        const royale::Agent& agent = world_.agents[world_.bodies.id[slot]];
        Presence& presence = presences_[agent.id];
        const royale::Sighting sighting = royale::sighting_of(world_, agent.id);
        const Vec3 eye = eye_of(sighting);
        presence = {player_of(sighting, agent),
                    eye,
                    royale::visible_range(world_, agent),
                    royale::magnification(world_, agent.id),
                    eye == presence.eye ? presence.moved : world_.tick(),
                    std::max(agent.last_shot, agent.last_hit) >= lately,
                    !can_look(agent)};
        if (agent.status == royale::Status::aboard) continue;
        members_.push_back({eye.xy(), presence.visible_range, agent.id, world_.team_of(agent.id)});
    }
    grid_.fill(members_);
}

void VisibilityCache::listen_for_steps(AgentId listener, AgentId walker) {
    const Vec2 way = presences_[walker].eye.xy() - presences_[listener].eye.xy();
    if (!royale::steps_carry(world_, world_.agents[walker], way)) return;
    const Tick since = world_.tick() - world_.scenario.ticks(royale::look_interval);
    if (const auto steps = hearing_.hear_steps(world_, listener, way, since))
        sounds_.add(listener, world_.tick(), *steps);
}

// Both ends share the answer. If two threads trace the line at once, they store the same.
bool VisibilityCache::is_clear_upward(AgentId lower, AgentId higher) {
    const Presence& from = presences_[lower];
    const Presence& to = presences_[higher];
    std::atomic<std::int32_t>& shared = upward_[lower * presences_.size() + higher];
    std::int32_t known = shared.load(std::memory_order_relaxed);
    if (known / 2 <= std::max(from.moved, to.moved)) {
        known = 2 * (world_.tick() + 1) + (in_sight(world_.map, from.eye, to.eye) ? 1 : 0);
        shared.store(known, std::memory_order_relaxed);
    }
    return known % 2 == 1;
}

bool VisibilityCache::sees(AgentId viewer, AgentId target) {
    const Presence& from = presences_[viewer];
    const Presence& to = presences_[target];
    const Length range = royale::magnified(to.visible_range, from.magnification);
    if (from.airborne || !within(from.eye.xy(), to.eye.xy(), range)) return false;
    const std::size_t line = viewer * presences_.size() + target;
    if (traced_[line] < std::max(from.moved, to.moved)) {
        // Rounding aside, what blocks one way blocks the other. Only a clear line must be certain.
        const bool clear = viewer < target
                               ? is_clear_upward(viewer, target)
                               : (had_line(viewer, target) || is_clear_upward(target, viewer)) &&
                                     in_sight(world_.map, from.eye, to.eye);
        traced_[line] = world_.tick();
        clear_[line] = clear ? 1 : 0;
    }
    if (clear_[line] != 0 && (world_.clouds.empty() || !smoke_between(world_, from.eye, to.eye)))
        return true;
    listen_for_steps(viewer, target);
    return false;
}

}  // namespace ringfall::net
