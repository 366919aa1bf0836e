#include "modes/royale/perception/hearing.hpp"

namespace ringfall::royale {
namespace {

constexpr int seconds_between_heard_shots = 2;

}  // namespace

Sound rough_sound(Sound::Source source, Vec2 way) {
    Length band = nearest_sound;
    while (!within({}, way, band + band / 2)) band *= 2;
    return {source, wrapped(bearing(way) + sound_arc / 2) / sound_arc * sound_arc, band};
}

bool steps_carry(const World& world, const Agent& walker, Vec2 way) {
    return walker.moving != 0 && height_of(walker) == standing_height &&
           within({}, way, world.settings.perception.steps);
}

void Hearing::spread(const World& world, const Circle& area, AgentId maker) {
    world.bodies.for_each_in(area, [&](int slot) {
        const AgentId id = world.bodies.id[slot];
        if (maker != none && world.team_of(id) == world.team_of(maker)) return;
        const Vec2 way = area.center - world.bodies.position(slot);
        heard_.push_back({id, rough_sound(Sound::Source::shot, way)});
    });
}

std::span<const Hearing::Heard> Hearing::listen(const World& world) {
    const Length range = world.settings.perception.shots;
    heard_.clear();
    for (const Event& event : world.events) {
        if (const auto shot = Events::as<Shot>(event)) {
            Tick& last = last_[shot->agent].shot_carried;
            const Tick pause = seconds_between_heard_shots * world.tick_rate();
            if (last != none && world.tick() - last < pause) continue;
            last = world.tick();
            const Length muffled = with_attachments(range, &Attachment::loudness, shot->weapon,
                                                    world.kits[shot->agent], world.settings.gear);
            spread(world, {shot->position.xy(), muffled}, shot->agent);
        } else if (const auto explosion = Events::as<Exploded>(event)) {
            spread(world, {explosion->position, range}, explosion->agent);
        } else if (const auto hit = Events::as<Hit>(event)) {
            if (hit->attacker == none || !world.alive(hit->attacker) || !world.alive(hit->victim))
                continue;
            const Vec2 way = world.position(hit->attacker) - world.position(hit->victim);
            heard_.push_back({hit->victim, rough_sound(Sound::Source::pain, way)});
        }
    }
    return heard_;
}

std::optional<Sound> Hearing::hear_steps(const World& world, AgentId listener, Vec2 way,
                                         Tick since) {
    const Tick last = std::exchange(last_[listener].steps_heard, world.tick());
    if (last != none && last >= since) return std::nullopt;
    return rough_sound(Sound::Source::steps, way);
}

}  // namespace ringfall::royale
