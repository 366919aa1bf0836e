#include "view/viewer/clip_heat.hpp"

namespace ringfall::viewer {
namespace {

bool on_ground(const Sprite& body) {
    const auto stance = static_cast<Stance>(body[Channel::stance]);
    return stance != Stance::airborne && stance != Stance::aboard;
}

}  // namespace

void add_landings(const Clip& clip, lab::Heat& heat, TickSpan span) {
    bool anyone_landed = false;
    for (const EffectTrack& effect_track : clip.effect_tracks) {
        if (effect_track.effect != Effect::landing) continue;
        for (const Moment& moment : effect_track.moments) {
            anyone_landed = true;
            if (span.holds(moment.tick)) heat.add(lab::place_of(moment.sprite.position()));
        }
    }
    if (anyone_landed || !span.holds(0)) return;
    for (const ShapeTrack& shape_track : clip.shape_tracks) {
        if (!is_body(shape_track.figure)) continue;
        for (const Lifetime& lifetime : shape_track.lifetimes) {
            const Sprite body = shape_track.sprite_at(lifetime, 0);
            if (lifetime.first == 0 && on_ground(body)) heat.add(lab::place_of(body.position()));
        }
    }
}

void add_kills(const Clip& clip, lab::Heat& heat, TickSpan span) {
    for (const EffectTrack& effect_track : clip.effect_tracks) {
        if (effect_track.effect != Effect::kill) continue;
        for (const auto& [tick, kill] : effect_track.moments) {
            if (!span.holds(tick)) continue;
            if (kill[Channel::other] != none && kill[Channel::other] != kill[Channel::agent])
                heat.add(lab::place_of(kill.position()));
        }
    }
}

void add_movement(const Clip& clip, lab::Heat& heat, TickSpan span) {
    const Tick second = clip.replay->header().tick_rate;
    for (const ShapeTrack& shape_track : clip.shape_tracks) {
        if (!is_body(shape_track.figure)) continue;
        for (const Lifetime& lifetime : shape_track.lifetimes) {
            Vec2 before = shape_track.sprite_at(lifetime, lifetime.first).position();
            for (Tick tick = lifetime.first + second; tick <= lifetime.last; tick += second) {
                const Sprite body = shape_track.sprite_at(lifetime, tick);
                if (span.holds(tick) && body.position() != before && on_ground(body))
                    heat.add(lab::place_of(body.position()));
                before = body.position();
            }
        }
    }
}

}  // namespace ringfall::viewer
