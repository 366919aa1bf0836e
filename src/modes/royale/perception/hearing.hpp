#pragma once

#include "core/angle.hpp"
#include "modes/royale/perception/observation.hpp"

// How little a sound gives away. Local play and the network's server share it.

namespace ringfall::royale {

inline constexpr Angle sound_arc = full_turn / 8;
inline constexpr Length nearest_sound = metres(10);  // distances are this, doubled some times

// A player keeps this many until its next thought.
inline constexpr std::size_t most_sounds = 4;

// One this near wakes a player who sees nobody.
inline constexpr Length alarming_distance = metres(60);

// `way` leads from the listener to the source.
inline Sound rough_sound(Sound::Source source, Vec2 way) {
    Length band = nearest_sound;
    while (!within({}, way, band + band / 2)) band *= 2;
    return {source, wrapped(bearing(way) + sound_arc / 2) / sound_arc * sound_arc, band};
}

}  // namespace ringfall::royale
