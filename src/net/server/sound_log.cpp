#include "net/server/sound_log.hpp"

namespace ringfall::net {
namespace {

// One who keeps firing or walking is heard this often, so that no bearing can be tracked.
constexpr int seconds_between_noises = 2;

using Source = royale::Sound::Source;

}  // namespace

void SoundLog::hear(AgentId listener, Tick tick, Source source, Vec2 way) {
    auto& heard = ears_[listener].heard;
    std::shift_left(heard.begin(), heard.end(), 1);
    heard.back() = {tick, noise_of(royale::rough_sound(source, way))};
}

void SoundLog::spread(const royale::World& world, const Circle& area, AgentId maker) {
    world.bodies.for_each_in(area, [&](int slot) {
        const AgentId id = world.bodies.id[slot];
        if (maker != none && world.team_of(id) == world.team_of(maker)) return;
        hear(id, world.tick(), Source::shot, area.center - world.bodies.position(slot));
    });
}

void SoundLog::notice(const royale::World& world, const Event& event) {
    const Length range = world.settings.perception.shots;
    const auto lives = [&](AgentId id) { return id != none && world.alive(id); };
    if (const auto shot = royale::Events::as<royale::Shot>(event)) {
        Tick& next = ears_[shot->agent].next_shot;
        if (world.tick() < next) return;
        next = world.tick() + seconds_between_noises * world.tick_rate();
        const Length loudness = with_attachments(range, &royale::Attachment::loudness, shot->weapon,
                                                 world.kits[shot->agent], world.settings.gear);
        spread(world, {shot->position.xy(), loudness}, shot->agent);
    } else if (const auto explosion = royale::Events::as<royale::Exploded>(event)) {
        spread(world, {explosion->position, range}, explosion->agent);
    } else if (const auto hit = royale::Events::as<royale::Hit>(event)) {
        if (!lives(hit->attacker) || !lives(hit->victim)) return;
        const Vec2 way = world.position(hit->attacker) - world.position(hit->victim);
        hear(hit->victim, world.tick(), Source::pain, way);
    }
}

void SoundLog::listen_for_steps(const royale::World& world, AgentId listener, AgentId walker,
                                Vec2 way) {
    if (!within({}, way, world.settings.perception.steps)) return;
    const royale::Agent& agent = world.agents[walker];
    Tick& next = ears_[listener].next_steps;
    if (world.tick() < next || agent.moving == 0 || height_of(agent) != royale::standing_height)
        return;
    next = world.tick() + seconds_between_noises * world.tick_rate();
    hear(listener, world.tick(), Source::steps, way);
}

void SoundLog::collect(AgentId listener, Tick after, std::vector<Noise>& noises) const {
    for (const Heard& heard : ears_[listener].heard) {
        if (heard.tick > after) noises.push_back(heard.noise);
    }
}

}  // namespace ringfall::net
