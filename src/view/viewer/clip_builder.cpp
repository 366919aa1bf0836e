#include "view/viewer/clip_builder.hpp"

#include <algorithm>

#include "io/progress.hpp"
#include "modes/bots.hpp"
#include "replay/converted.hpp"
#include "replay/describe.hpp"
#include "view/viewer/builders/death_cam_recorder.hpp"
#include "view/viewer/builders/fallbacks.hpp"
#include "view/viewer/builders/live_feed.hpp"

namespace ringfall::viewer {
namespace {

std::vector<EffectTrack> effect_tracks_of(const Replay& replay, const RenderSpec& spec) {
    std::vector<SpriteBinding> sprite_bindings;
    std::vector<EffectTrack> effect_tracks;
    for (const Cue& cue : spec.cues) {
        sprite_bindings.emplace_back(cue, replay.header().schema);
        effect_tracks.push_back({cue.effect, sprite_bindings.back().sprite_format()});
    }
    TickReader reader(replay);
    ProgressLine progress("reading events", replay.ticks());
    for (Tick tick = 0; tick <= replay.ticks(); ++tick) {
        progress.show(tick);
        for (const Event& event : reader.at(tick).events) {
            for (std::size_t i = 0; i < sprite_bindings.size(); ++i) {
                if (sprite_bindings[i].source() == static_cast<std::size_t>(event.kind))
                    effect_tracks[i].moments.push_back(
                        {tick, *sprite_bindings[i].apply(event.values)});
            }
        }
    }
    return effect_tracks;
}

// False if the replay lacks what the shape is made of.
bool add_builder(const Shape& shape, const Header& header, std::vector<TrackBuilder>& builders) {
    const SpriteBinding sprite_binding(shape, header.schema, header.tick_rate);
    if (!sprite_binding.source()) return false;
    builders.emplace_back(shape.figure, sprite_binding, header.schema);
    return true;
}

// Returns why it stopped early, if it did.
std::string take_live(Playback& playback, const ClipOptions& options,
                      std::vector<TrackBuilder>& builders, Clip& clip) {
    LiveFeed feed(clip.replay->header().schema, builders);
    DeathCamRecorder death_cams(clip);
    ReasonRecorder reasons(*clip.replay, playback);
    ProgressLine progress("simulating", clip.ticks);
    while (playback.faithful()) {
        progress.show(playback.tick());
        feed.take(playback);
        if (options.death_cams) death_cams.watch(playback.match());
        clip.exact_until = playback.tick();
        if (clip.exact_until == clip.ticks) {
            clip.bot_reasons = reasons.finish();
            return {};
        }
        if (playback.at_end()) break;
        reasons.step();
    }
    return fmt::format("this build ({}) plays it differently from {}, which wrote it", build_name(),
                       clip.replay->header().build);
}

void take_events(const Clip& clip, Tick tick, std::vector<TrackBuilder>& builders) {
    for (const EffectTrack& effect_track : clip.effect_tracks) {
        const bool locates = effect_track.sprite_format.has(Channel::x) &&
                             effect_track.sprite_format.has(Channel::agent);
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

void take_keyframes(std::vector<TrackBuilder>& builders, const Clip& clip) {
    ProgressLine progress("reading keyframes", clip.replay->ticks() - clip.exact_until);
    for (Tick tick = clip.exact_until + 1; tick <= clip.replay->ticks(); ++tick) {
        progress.show(tick - clip.exact_until);
        if (!clip.replay->has_keyframe(tick)) {
            take_events(clip, tick, builders);
            continue;
        }
        const Snapshot state = clip.replay->keyframe(tick);
        for (TrackBuilder& builder : builders) builder.take(tick, state);
    }
}

}  // namespace

Clip build_clip(const Replay& replay, const ClipOptions& options) {
    const Header& header = replay.header();
    Clip clip{.replay = &replay, .ticks = options.until.value_or(replay.ticks())};
    clip.level = level_to_draw(replay, options.level, clip.notices);

    std::optional<Playback> playback;
    std::string obstacle;
    const auto start_playback = [&](BotCatalog bots) {
        try {
            playback.emplace(replay, clip.level, bots);
            obstacle.clear();
        } catch (const ReplayError& error) {
            if (error.fault() == Fault::corrupt) throw;
            obstacle = error.what();
        }
    };
    if (options.cards && options.simulate) start_playback(built_in_bots);
    if (!playback) start_playback(nullptr);  // its scenario may name bots that this build lacks

    clip.spec = render_spec_for(header, playback ? &playback->game() : nullptr);
    clip.effect_tracks = effect_tracks_of(replay, clip.spec);
    clip.places = places_to_draw(header, clip.map());
    std::vector<TrackBuilder> builders;
    for (const Shape& shape : clip.spec.shapes) add_builder(shape, header, builders);
    const std::size_t shapes = builders.size();
    for (const auto& [text, table, bindings, conditions] : clip.spec.activities) {
        // Like what is carried, it is on the agent's card and not on the map.
        const Shape shape{Figure::carried, table, bindings, conditions};
        if (options.cards && add_builder(shape, header, builders))
            clip.activity_tracks.push_back({text});
    }

    if (!options.simulate) obstacle = "no simulation was asked for";
    if (obstacle.empty()) obstacle = take_live(*playback, options, builders, clip);
    if (!obstacle.empty()) take_keyframes(builders, clip);
    if (header.mode == converted_mode) {
        clip.exact_until = clip.ticks;
    } else if (!obstacle.empty()) {
        clip.notices.push_back(fmt::format(
            "Shown from keyframes and events from {} on, so movement is approximate: {}.",
            moment_text(clip.exact_until + 1, header.tick_rate), obstacle));
    }
    for (std::size_t i = 0; i < shapes; ++i)
        clip.shape_tracks.push_back(builders[i].finish(replay.ticks()));
    for (std::size_t i = 0; i < clip.activity_tracks.size(); ++i)
        clip.activity_tracks[i].spells = builders[shapes + i].finish(replay.ticks());
    return clip;
}

}  // namespace ringfall::viewer
