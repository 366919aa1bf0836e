#include "view/viewer/filming.hpp"

#include <algorithm>

#include "replay/describe.hpp"
#include "view/viewer/live_feed.hpp"
#include "view/viewer/scenery.hpp"
#include "view/viewer/witness.hpp"

namespace ringfall::viewer {
namespace {

std::vector<Score> scores_of(const Replay& replay, const Look& look) {
    std::vector<Stencil> stencils;
    std::vector<Score> scores;
    for (const Cue& cue : look.cues) {
        stencils.emplace_back(cue, replay.header().schema);
        scores.push_back({cue.effect, stencils.back().legend()});
    }
    TickReader reader(replay);
    for (Tick tick = 0; tick <= replay.ticks(); ++tick) {
        for (const Event& event : reader.at(tick).events) {
            for (std::size_t i = 0; i < stencils.size(); ++i) {
                if (stencils[i].source() == static_cast<std::size_t>(event.kind))
                    scores[i].moments.push_back({tick, *stencils[i].apply(event.values)});
            }
        }
    }
    return scores;
}

// Returns why it stopped early, if it did.
std::string film_live(Playback& playback, const FilmOptions& options, std::vector<Cutter>& cutters,
                      Film& film) {
    LiveFeed feed(film.replay->header().schema, cutters);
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

void take_events(const Film& film, Tick tick, std::vector<Cutter>& cutters) {
    for (const Score& score : film.scores) {
        const bool locates = score.legend.has(Channel::x) && score.legend.has(Channel::agent);
        for (const Moment& moment :
             std::ranges::equal_range(score.moments, tick, {}, &Moment::tick)) {
            const AgentId agent = moment.sprite[Channel::agent];
            for (Cutter& cutter : cutters) {
                if (locates) cutter.move_body(tick, agent, moment.sprite.position());
                if (score.effect == Effect::kill) cutter.end_body(tick, agent);
            }
        }
    }
}

void film_keyframes(std::vector<Cutter>& cutters, const Film& film) {
    for (Tick tick = film.exact_until + 1; tick <= film.replay->ticks(); ++tick) {
        if (!film.replay->has_keyframe(tick)) {
            take_events(film, tick, cutters);
            continue;
        }
        const Snapshot state = film.replay->keyframe(tick);
        for (Cutter& cutter : cutters) cutter.take(tick, state);
    }
}

}  // namespace

Film film_of(const Replay& replay, const FilmOptions& options) {
    const Header& header = replay.header();
    Film film{.replay = &replay, .ticks = options.until.value_or(replay.ticks())};
    film.arena = scenery_of(replay, options.arena, film.notices);

    std::optional<Playback> playback;
    std::string obstacle;
    try {
        playback.emplace(replay, film.arena);
    } catch (const ReplayError& error) {
        if (error.fault() == Fault::corrupt) throw;
        obstacle = error.what();
    }

    const Look look = look_for(header, playback ? &playback->game() : nullptr);
    film.loot_title = look.loot_title;
    film.ranks_by_size = look.ranks_by_size;
    film.scores = scores_of(replay, look);
    std::vector<Cutter> cutters;
    for (const Shape& shape : look.shapes) {
        const Stencil stencil(shape, header.schema, header.tick_rate);
        if (stencil.source()) cutters.emplace_back(shape.figure, stencil, header.schema);
    }

    if (!options.simulate) obstacle = "no simulation was asked for";
    if (obstacle.empty()) obstacle = film_live(*playback, options, cutters, film);
    if (!obstacle.empty()) {
        film_keyframes(cutters, film);
        film.notices.push_back(fmt::format(
            "Shown from keyframes and events from {} on, so movement is approximate: {}.",
            moment_text(film.exact_until + 1, header.tick_rate), obstacle));
    }
    for (Cutter& cutter : cutters) film.reels.push_back(cutter.finish(replay.ticks()));
    return film;
}

}  // namespace ringfall::viewer
