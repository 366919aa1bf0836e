#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

namespace ringfall {

// Every quantity is a whole number of ten-thousandths of its unit, so the decimals that people
// write in scenarios are exact. The range is about +-214,748 units.
using Fixed = std::int32_t;
inline constexpr Fixed one = 10'000;

using Length = Fixed;  // metres
using Speed = Fixed;   // metres a second
using Seconds = Fixed;
using Health = Fixed;  // hit points
using Ratio = Fixed;   // `one` is the whole
using Tick = std::int32_t;

// Holds any product of two Fixed values. Products of four need Wide.
using Area = std::int64_t;
__extension__ using Wide = __int128;

constexpr Length metres(std::int32_t count) {
    return count * one;
}
constexpr Length centimetres(std::int32_t count) {
    return count * (one / 100);
}
constexpr Seconds seconds(std::int32_t count) {
    return count * one;
}
constexpr Seconds milliseconds(std::int32_t count) {
    return count * (one / 1000);
}
constexpr Ratio percent(std::int32_t count) {
    return count * (one / 100);
}

// For a value that the caller knows to fit.
constexpr std::int32_t narrow(std::int64_t value) {
    return static_cast<std::int32_t>(value);
}

// `condition ? a : b` with no branch, for hot conditions that a processor cannot foresee.
constexpr std::int32_t pick(bool condition, std::int32_t a, std::int32_t b) {
    return b ^ ((a ^ b) & -static_cast<std::int32_t>(condition));
}

constexpr Area square(std::int64_t value) {
    return value * value;
}

// Rounds halves away from zero, so that no compass direction is favoured. The divisor is positive.
constexpr std::int64_t divide_rounded(std::int64_t value, std::int64_t divisor) {
    const std::int64_t half = divisor / 2;
    return (value < 0 ? value - half : value + half) / divisor;
}

// For a value of zero or more and a positive divisor.
constexpr std::int64_t divide_up(std::int64_t value, std::int64_t divisor) {
    return (value + divisor - 1) / divisor;
}

// value * numerator / denominator, rounded once.
constexpr Fixed scale(std::int64_t value, std::int64_t numerator, std::int64_t denominator) {
    return narrow(divide_rounded(value * numerator, denominator));
}

constexpr Fixed times(Fixed value, Ratio ratio) {
    return scale(value, ratio, one);
}

constexpr Tick to_ticks(Seconds time, std::int32_t tick_rate) {
    return scale(time, tick_rate, one);
}

// The part of an amount a second that falls to one tick. The parts of a second add up to it
// exactly.
constexpr Fixed share_of_second(Fixed per_second, Tick tick, std::int32_t tick_rate) {
    const std::int32_t beat = tick % tick_rate;
    const Fixed rest = per_second % tick_rate;  // keeps the divisions to 32 bits, which is quicker
    return per_second / tick_rate + rest * (beat + 1) / tick_rate - rest * beat / tick_rate;
}

// The floor of the root, for 0 <= value < 2^62. The hardware only supplies a first guess.
inline std::int64_t square_root(std::int64_t value) {
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));  // exact below
    while (root * root > value) --root;
    while ((root + 1) * (root + 1) <= value) ++root;
    return root;
}

// Divides values in [0, 2^29) by a constant with one multiplication, exactly.
class Divider {
public:
    constexpr explicit Divider(std::int32_t divisor)
        : shift_(29 + static_cast<int>(std::bit_width(static_cast<std::uint32_t>(divisor)))),
          factor_(divide_up(std::int64_t{1} << shift_, divisor)) {}

    constexpr std::int32_t operator()(std::int32_t value) const {
        return narrow((value * factor_) >> shift_);
    }

private:
    int shift_;
    std::int64_t factor_;
};

}  // namespace ringfall
