#pragma once

#include "core/fixed.hpp"

namespace ringfall {

// x runs east and y south from the map's top-left corner. Points stay within +-64 km of it, so
// differences fit a Length and squared distances fit an Area.
struct Vec2 {
    Length x = 0;
    Length y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
};

// z is the height above sea level.
struct Vec3 {
    Length x = 0;
    Length y = 0;
    Length z = 0;

    constexpr Vec2 xy() const { return {x, y}; }

    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
};

// How far along a segment something happens; `whole_way` is its end.
using Share = std::int32_t;
inline constexpr Share whole_way = 1 << 30;

constexpr Vec3 at_height(Vec2 point, Length z) {
    return {point.x, point.y, z};
}

constexpr Area dot(Vec2 a, Vec2 b) {
    return Area{a.x} * b.x + Area{a.y} * b.y;
}

constexpr Area cross(Vec2 a, Vec2 b) {
    return Area{a.x} * b.y - Area{a.y} * b.x;
}

constexpr Area distance_squared(Vec2 a, Vec2 b) {
    return dot(a - b, a - b);
}

constexpr bool within(Vec2 a, Vec2 b, Length reach) {
    return distance_squared(a, b) <= square(reach);
}

inline Length length(Vec2 v) {
    return narrow(square_root(dot(v, v)));
}

inline Length length(Vec3 v) {
    return narrow(square_root(dot(v.xy(), v.xy()) + square(v.z)));
}

inline Length distance(Vec2 a, Vec2 b) {
    return length(a - b);
}

constexpr Vec2 scale(Vec2 v, std::int64_t numerator, std::int64_t denominator) {
    return {scale(v.x, numerator, denominator), scale(v.y, numerator, denominator)};
}

constexpr Vec3 scale(Vec3 v, std::int64_t numerator, std::int64_t denominator) {
    return at_height(scale(v.xy(), numerator, denominator), scale(v.z, numerator, denominator));
}

// The zero vector has no direction and stays zero.
inline Vec2 with_length(Vec2 v, Length wanted) {
    const Length current = length(v);
    return current == 0 ? v : scale(v, wanted, current);
}

template <class Point>
constexpr Point along(Point from, Point to, Share share) {
    return from + scale(to - from, share, whole_way);
}

}  // namespace ringfall
