#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// Tests on whole columns, four rows at a time. The compiler's own vector type needs nothing beyond
// a processor's base instruction set, and is plain code where there is none.

namespace ringfall {

// A comparison gives -1 in the lanes where it holds, and 0 elsewhere.
using Lanes = std::int32_t __attribute__((vector_size(16)));

// How long a column of so many rows must be for for_each_where().
constexpr std::size_t padded(std::size_t rows) {
    return (rows + 7) / 8 * 8;
}

inline Lanes load_lanes(const std::int32_t* values) {
    Lanes lanes;
    std::memcpy(&lanes, values, sizeof lanes);
    return lanes;
}

inline void store_lanes(std::int32_t* values, Lanes lanes) {
    std::memcpy(values, &lanes, sizeof lanes);
}

inline Lanes lanes_of(const std::vector<std::int32_t>& column, int first) {
    return load_lanes(&column[first]);
}

// Both ends included, and `low` is at most `high`. Adding with wrap-around moves the range to the
// lowest numbers, so that one comparison tests both ends.
inline Lanes in_range(Lanes values, std::int32_t low, std::int32_t high) {
    using Words = std::uint32_t __attribute__((vector_size(16)));
    const std::uint32_t shift = (1U << 31) - static_cast<std::uint32_t>(low);
    const auto end = static_cast<std::int32_t>(static_cast<std::uint32_t>(high) + shift + 1);
    return std::bit_cast<Lanes>(std::bit_cast<Words>(values) + shift) < end;
}

inline std::uint64_t bits_of(Lanes low, Lanes high) {
#ifdef __SSE2__
    const __m128i words =
        _mm_packs_epi32(std::bit_cast<__m128i>(low), std::bit_cast<__m128i>(high));
    return static_cast<unsigned>(_mm_movemask_epi8(_mm_packs_epi16(words, _mm_setzero_si128())));
#else
    const Lanes bits = (low & Lanes{1, 2, 4, 8}) | (high & Lanes{16, 32, 64, 128});
    return static_cast<unsigned>(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

// Sixteen verdicts on bytes.
using ByteLanes = signed char __attribute__((vector_size(16)));

inline std::uint64_t bits_of(ByteLanes lanes) {
#ifdef __SSE2__
    return static_cast<unsigned>(_mm_movemask_epi8(std::bit_cast<__m128i>(lanes)));
#else
    std::uint64_t bits = 0;
    for (int lane = 0; lane < 16; ++lane)
        bits |= static_cast<std::uint64_t>(lanes[lane] & 1) << lane;
    return bits;
#endif
}

template <class Visit>
void for_each_bit(std::uint64_t bits, int first, Visit&& visit) {
    for (; bits != 0; bits &= bits - 1) visit(first + std::countr_zero(bits));
}

// Calls visit(row), in order, for the rows that pass test(first), which judges four from `first`
// on. Rows are tested ahead, so a visit must not change the verdict on another.
template <class Test, class Visit>
void for_each_where(int count, Test&& test, Visit&& visit) {
    for (int first = 0; first < count; first += 64) {
        const int rows = std::min(count - first, 64);
        std::uint64_t found = 0;
        for (int at = 0; at < rows; at += 8)
            found |= bits_of(test(first + at), test(first + at + 4)) << at;
        for_each_bit(found & (~std::uint64_t{0} >> (64 - rows)), first, visit);
    }
}

}  // namespace ringfall
