#pragma once

#include "replay/session.hpp"
#include "view/image.hpp"
#include "view/viewer/bot_reasons.hpp"
#include "view/viewer/sprite_binding.hpp"
#include "view/viewer/track.hpp"

// A match as it looks, with no trace of its mode. Pages and pictures are both made of this.

namespace ringfall::viewer {

// One row while it is shown. The tracks are in steps, by the channels of its shape track.
struct Lifetime {
    Id id = 0;
    Tick first = 0;
    Tick last = 0;
    std::vector<Track> tracks;
};

// All that one shape ever shows, by first tick.
struct ShapeTrack {
    Figure figure = Figure::disc;
    SpriteFormat sprite_format;
    std::vector<Lifetime> lifetimes;

    Sprite sprite_at(const Lifetime& lifetime, Tick tick) const;
};

// When agents do what one activity of the render spec describes.
struct ActivityTrack {
    std::string text;
    ShapeTrack spells;
};

struct Moment {
    Tick tick = 0;
    Sprite sprite;
};

// All events of one cue, by tick.
struct EffectTrack {
    Effect effect = Effect::shot;
    SpriteFormat sprite_format;
    std::vector<Moment> moments;
};

// What an agent who is about to die sees from this tick on. An empty horizon is the one before.
struct SightSample {
    Tick tick = 0;
    AgentId viewer = none;
    Sight sight;
};

inline constexpr int death_cam_seconds = 8;

// The most in the page's scoreboard and kill feed at a time. A browser is slow to move more.
inline constexpr int list_rows = 400;

struct Clip {
    const Replay* replay = nullptr;
    LevelPtr level;
    std::vector<Place> places;
    Tick ticks = 0;
    Tick exact_until = none;           // later ticks are drawn from keyframes and events
    std::vector<std::string> notices;  // of whatever is not shown as it was
    std::vector<ShapeTrack> shape_tracks;
    std::vector<EffectTrack> effect_tracks;
    std::vector<SightSample> sight_samples;
    RenderSpec spec;
    std::vector<ActivityTrack> activity_tracks;
    std::optional<BotReasons> bot_reasons;

    const Map& map() const { return level->map(); }
};

inline std::int32_t in_steps(const Sprite& sprite, Channel channel) {
    const std::int32_t step = channel_kind(channel).step;
    return step == 1 ? sprite[channel] : narrow(divide_rounded(sprite[channel], step));
}

// Bright, and far from those of the teams just before.
Color team_color(TeamId team);

}  // namespace ringfall::viewer
