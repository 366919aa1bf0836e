#include "view/viewer/filming.hpp"

#include <algorithm>

#include "replay/describe.hpp"
#include "view/viewer/live_feed.hpp"
#include "view/viewer/scenery.hpp"
#include "view/viewer/witness.hpp"

namespace ringfall::viewer {
namespace {

std::vector<EffectTrack> scores_of(const Replay& replay, const RenderSpec& spec) {
    std::vector<Stencil> stencils;
    std::vector<EffectTrack> effect_tracks;
    for (const Cue& cue : spec.cues) {
        stencils.emplace_back(cue, replay.header().schema);
        effect_tracks.push_back({cue.effect, stencils.back().legend()});
    }
    TickReader reader(replay);
    for (Tick tick = 0; tick <= replay.ticks(); ++tick) {
        for (const Event& event : reader.at(tick).events) {
            for (std::size_t i = 0; i < stencils.size(); ++i) {
                if (stencils[i].source() == static_cast<std::size_t>(event.kind))
                    effect_tracks[i].moments.push_back({tick, *stencils[i].apply(event.values)});
            }
        }
    }
    return effect_tracks;
}

// Returns why it stopped early, if it did.
std::string film_live(Playback& playback, const FilmOptions& options,
                      std::vector<TrackBuilder>& builders, Film& film) {
    LiveFeed feed(film.replay->header().schema, builders);
    Witness witness(film);
    while (playback.faithful()) {
        feed.take(playback);
        if (options.death_cams) witness.watch(playback.match());
        film.exact_until = playback.tick();
        if (film.exact_until == film.ticks) return {};
        if (playback.at_end()) break;
        playback.step();
    }
    return fmt::format("this build ({}) plays it differently from {}, which wrote it", build_name(),
                       film.replay->header().build);
}

void take_events(const Film& film, Tick tick, std::vector<TrackBuilder>& builders) {
    for (const EffectTrack& effect_track : film.effect_tracks) {
        const bool locates =
            effect_track.legend.has(Channel::x) && effect_track.legend.has(Channel::agent);
        for (const Moment& moment :
             std::ranges::equal_range(effect_track.moments, tick, {}, &Moment::tick)) {
            const AgentId agent = moment.sprite[Channel::agent];
            for (TrackBuilder& builder : builders) {
                if (locates) builder.move_body(tick, agent, moment.sprite.position());
                if (effect_track.effect == Effect::kill) builder.end_body(tick, agent);
            }
        }
    }
}

void film_keyframes(std::vector<TrackBuilder>& builders, const Film& film) {
    for (Tick tick = film.exact_until + 1; tick <= film.replay->ticks(); ++tick) {
        if (!film.replay->has_keyframe(tick)) {
            take_events(film, tick, builders);
            continue;
        }
        const Snapshot state = film.replay->keyframe(tick);
        for (TrackBuilder& builder : builders) builder.take(tick, state);
    }
}

}  // namespace

Film film_of(const Replay& replay, const FilmOptions& options) {
    const Header& header = replay.header();
    Film film{.replay = &replay, .ticks = options.until.value_or(replay.ticks())};
    film.level = scenery_of(replay, options.level, film.notices);

    std::optional<Playback> playback;
    std::string obstacle;
    try {
        playback.emplace(replay, film.level);
    } catch (const ReplayError& error) {
        if (error.fault() == Fault::corrupt) throw;
        obstacle = error.what();
    }

    const RenderSpec spec = look_for(header, playback ? &playback->game() : nullptr);
    film.loot_title = spec.loot_title;
    film.ranks_by_size = spec.ranks_by_size;
    film.effect_tracks = scores_of(replay, spec);
    std::vector<TrackBuilder> builders;
    for (const Shape& shape : spec.shapes) {
        const Stencil stencil(shape, header.schema, header.tick_rate);
        if (stencil.source()) builders.emplace_back(shape.figure, stencil, header.schema);
    }

    if (!options.simulate) obstacle = "no simulation was asked for";
    if (obstacle.empty()) obstacle = film_live(*playback, options, builders, film);
    if (!obstacle.empty()) {
        film_keyframes(builders, film);
        film.notices.push_back(fmt::format(
            "Shown from keyframes and events from {} on, so movement is approximate: {}.",
            moment_text(film.exact_until + 1, header.tick_rate), obstacle));
    }
    for (TrackBuilder& builder : builders) film.reels.push_back(builder.finish(replay.ticks()));
    return film;
}

}  // namespace ringfall::viewer
