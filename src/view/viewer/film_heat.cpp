#include "view/viewer/film_heat.hpp"

namespace ringfall::viewer {
namespace {

bool on_ground(const Sprite& body) {
    const auto stance = static_cast<Stance>(body[Channel::stance]);
    return stance != Stance::airborne && stance != Stance::aboard;
}

}  // namespace

void add_landings(const Film& film, lab::Heat& heat) {
    const std::int64_t before = heat.total();
    for (const EffectTrack& effect_track : film.effect_tracks) {
        if (effect_track.effect != Effect::landing) continue;
        for (const Moment& moment : effect_track.moments)
            heat.add(lab::place_of(moment.sprite.position()));
    }
    if (heat.total() > before) return;
    for (const Reel& reel : film.reels) {
        if (!is_body(reel.figure)) continue;
        for (const Life& life : reel.lives) {
            const Sprite body = reel.sprite_at(life, 0);
            if (life.first == 0 && on_ground(body)) heat.add(lab::place_of(body.position()));
        }
    }
}

void add_kills(const Film& film, lab::Heat& heat) {
    for (const EffectTrack& effect_track : film.effect_tracks) {
        if (effect_track.effect != Effect::kill) continue;
        for (const auto& [tick, kill] : effect_track.moments) {
            if (kill[Channel::other] != none && kill[Channel::other] != kill[Channel::agent])
                heat.add(lab::place_of(kill.position()));
        }
    }
}

void add_movement(const Film& film, lab::Heat& heat) {
    const Tick second = film.replay->header().tick_rate;
    for (const Reel& reel : film.reels) {
        if (!is_body(reel.figure)) continue;
        for (const Life& life : reel.lives) {
            Vec2 before = reel.sprite_at(life, life.first).position();
            for (Tick tick = life.first + second; tick <= life.last; tick += second) {
                const Sprite body = reel.sprite_at(life, tick);
                if (body.position() != before && on_ground(body))
                    heat.add(lab::place_of(body.position()));
                before = body.position();
            }
        }
    }
}

}  // namespace ringfall::viewer
