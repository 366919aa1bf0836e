#include "core/angle.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ringfall {
namespace {

// The compiler sums the series for both tables in integers, with 60 fraction bits.
constexpr int series_bits = 60;
constexpr Wide series_one = Wide{1} << series_bits;
constexpr Wide series_pi = 0x3243F6A8885A308D;

constexpr int table_steps = 1024;
using Table = std::array<std::int32_t, table_steps + 2>;  // one spare, to interpolate at the end

constexpr Wide series_sine(Wide x) {
    const Wide x_squared = (x * x) >> series_bits;
    Wide sum = 0;
    Wide term = x;
    for (Wide n = 2; term != 0; n += 2) {
        sum += term;
        term = -term * x_squared / series_one / (n * (n + 1));
    }
    return sum;
}

// Euler's series, which converges quickly on all of [0, 1].
constexpr Wide series_arctangent(Wide x) {
    const Wide x_squared = (x * x) >> series_bits;
    const Wide ratio = x_squared * series_one / (series_one + x_squared);
    Wide sum = 0;
    Wide term = x * series_one / (series_one + x_squared);
    for (Wide n = 2; term > (1 << 24); n += 2) {
        sum += term;
        term = ((term * ratio) >> series_bits) * n / (n + 1);
    }
    return sum;
}

// Directions of slopes from 0 to 1, in 256ths of an Angle.
constexpr Table arctangents = [] {
    Table table{};
    for (int i = 0; i < table_steps + 2; ++i) {
        const Wide radians = series_arctangent(series_one * i / table_steps);
        table[i] = static_cast<std::int32_t>(radians * half_turn * 256 / series_pi);
    }
    return table;
}();

std::int32_t interpolate(const Table& table, std::int64_t position, int fraction_bits) {
    const std::int64_t index = position >> fraction_bits;
    const std::int64_t fraction = position - (index << fraction_bits);
    const std::int64_t rise = table[index + 1] - table[index];
    return table[index] + narrow((rise * fraction) >> fraction_bits);
}

}  // namespace

constexpr Table quarter_sines = [] {
    Table table{};
    for (int i = 0; i < table_steps + 2; ++i) {
        const Wide value = series_sine(series_pi / 2 * i / table_steps);
        table[i] = static_cast<std::int32_t>((value + (1 << 29)) >> 30);
    }
    return table;
}();

Angle bearing(Vec2 v) {
    const std::int64_t east = std::abs(v.x);
    const std::int64_t south = std::abs(v.y);
    if (east == 0 && south == 0) return 0;
    const std::int64_t slope = (std::min(east, south) << 26) / std::max(east, south);
    Angle angle = (interpolate(arctangents, slope, 16) + 128) >> 8;
    if (south > east) angle = quarter_turn - angle;
    if (v.x < 0) angle = half_turn - angle;
    return wrapped(v.y < 0 ? -angle : angle);
}

Vec3 spherical(Angle yaw, Angle pitch, Length radius) {
    const Vec2 level_and_up = polar(pitch, radius);
    return at_height(polar(yaw, level_and_up.x), level_and_up.y);
}

Angle pitch_of(Vec3 v) {
    return turn_between(0, bearing({length(v.xy()), v.z}));
}

}  // namespace ringfall
