#pragma once

#include <array>

#include "core/vec.hpp"

namespace ringfall {

// 65,536ths of a turn, from east toward south (from +x toward +y). Any value is allowed.
using Angle = std::int32_t;
inline constexpr Angle full_turn = 1 << 16;
inline constexpr Angle half_turn = full_turn / 2;
inline constexpr Angle quarter_turn = full_turn / 4;

// The value of 1 in sines and cosines.
inline constexpr std::int32_t unit_sine = 1 << 30;

constexpr Angle from_degrees(Fixed degrees) {
    return scale(degrees, full_turn, std::int64_t{360} * one);
}

constexpr Fixed to_degrees(Angle angle) {
    return scale(angle, std::int64_t{360} * one, full_turn);
}

// The same direction in [0, full_turn).
constexpr Angle wrapped(Angle angle) {
    return angle & (full_turn - 1);
}

// The shorter turn from one direction to another, in [-half_turn, half_turn).
constexpr Angle turn_between(Angle from, Angle to) {
    return wrapped(wrapped(to) - wrapped(from) + half_turn) - half_turn;
}

// At every 16th Angle of a quarter turn, and one more to interpolate at the end.
extern const std::array<std::int32_t, 1026> quarter_sines;

// This and the cosine are within 4e-7 of the true value.
inline std::int32_t sine(Angle angle) {
    const Angle in_half = angle & (half_turn - 1);
    const Angle in_quarter = std::min(in_half, half_turn - in_half);
    const std::int32_t* const below = &quarter_sines[in_quarter >> 4];
    const std::int32_t size = below[0] + (((below[1] - below[0]) * (in_quarter & 15)) >> 4);
    return (angle & half_turn) == 0 ? size : -size;
}

inline std::int32_t cosine(Angle angle) {
    return sine(wrapped(angle) + quarter_turn);
}

// In [0, full_turn), within one step of the true direction; 0 for the zero vector.
Angle bearing(Vec2 v);

inline Vec2 polar(Angle angle, Length radius) {
    return {scale(radius, cosine(angle), unit_sine), scale(radius, sine(angle), unit_sine)};
}

// Pitch is positive upward.
Vec3 spherical(Angle yaw, Angle pitch, Length radius);
Angle pitch_of(Vec3 v);

}  // namespace ringfall
