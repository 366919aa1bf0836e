#pragma once

#include "net/wire/messages.hpp"
#include "sim/royale/observation.hpp"

namespace ringfall::net {

inline constexpr Angle noise_arc = full_turn / 8;
inline constexpr Length nearest_noise = metres(10);

// `way` leads from the listener to the source.
inline Noise noise_of(royale::Sound::Source source, Vec2 way) {
    int band = 0;
    while (band < 7 && !within({}, way, (nearest_noise << band) * 3 / 2)) ++band;
    const int eighth = wrapped(bearing(way) + noise_arc / 2) / noise_arc;
    return {static_cast<std::uint8_t>(static_cast<int>(source) << 6 | eighth << 3 | band)};
}

inline royale::Sound sound_of(Noise noise) {
    return {static_cast<royale::Sound::Source>(noise.bits >> 6), (noise.bits >> 3 & 7) * noise_arc,
            nearest_noise << (noise.bits & 7)};
}

}  // namespace ringfall::net
