#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "core/geometry.hpp"

namespace ringfall {

using Seed = std::uint64_t;

// A bijection in which each input bit changes about half of the output bits (SplitMix64's).
constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

// SplitMix64. Draw once per statement: C++ leaves the order of a call's arguments open.
struct Random {
    std::uint64_t state = 0;

    static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15;

    // The stream for one purpose, unrelated to those of other seeds, purposes and indexes.
    static constexpr Random stream(Seed seed, std::string_view purpose, std::uint64_t index = 0) {
        std::uint64_t key = mix(seed + increment);
        for (const auto letter : purpose) key = mix(key + static_cast<std::uint8_t>(letter));
        return {mix(key + increment * (index + 1))};
    }

    constexpr std::uint64_t next() {
        state += increment;
        return mix(state);
    }

    // In [0, bound), for a positive bound. The bias is below bound / 2^64.
    template <class Integer>
    constexpr Integer below(Integer bound) {
        return static_cast<Integer>((Wide{next()} * static_cast<std::int64_t>(bound)) >> 64);
    }

    // In [low, high].
    constexpr std::int32_t between(std::int32_t low, std::int32_t high) {
        return narrow(low + below(std::int64_t{high} - low + 1));
    }

    constexpr bool chance(Ratio probability) { return below(one) < probability; }

    // Bell-shaped around 0 with the given standard deviation, and never beyond 3.5 of them.
    constexpr std::int32_t bell(std::int32_t deviation) {
        const std::uint64_t bits = next();
        std::int64_t sum = std::int64_t{-2} * 0xFFFF;
        for (int shift = 0; shift < 64; shift += 16)
            sum += static_cast<std::uint16_t>(bits >> shift);
        return scale(sum, deviation, 37'837);  // the deviation of that sum: 65,536 / sqrt(3)
    }

    // Uniform over the disc.
    constexpr Vec2 point_in(const Circle& disc) {
        while (true) {
            const Length x = between(-disc.radius, disc.radius);
            const Length y = between(-disc.radius, disc.radius);
            if (within({}, {x, y}, disc.radius)) return disc.center + Vec2{x, y};
        }
    }

    template <class T>
    constexpr void shuffle(std::span<T> values) {
        for (std::size_t left = values.size(); left > 1; --left) {
            std::swap(values[left - 1], values[below(left)]);
        }
    }
};

}  // namespace ringfall
