#pragma once

#include <algorithm>
#include <bit>

#include "modes/royale/perception/hearing.hpp"
#include "net/wire/messages.hpp"

// A sound in one byte: two bits of source, three of direction and three of distance.

namespace ringfall::net {

inline Noise noise_of(const royale::Sound& sound) {
    const int eighth = sound.direction / royale::sound_arc;
    const int band = std::min(
        7, std::countr_zero(static_cast<unsigned>(sound.distance / royale::nearest_sound)));
    return {static_cast<std::uint8_t>(static_cast<int>(sound.source) << 6 | eighth << 3 | band)};
}

inline royale::Sound sound_of(Noise noise) {
    return {static_cast<royale::Sound::Source>(noise.bits >> 6),
            (noise.bits >> 3 & 7) * royale::sound_arc, royale::nearest_sound << (noise.bits & 7)};
}

}  // namespace ringfall::net
