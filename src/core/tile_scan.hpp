#pragma once

#include <utility>

#include "core/lanes.hpp"
#include "core/vec.hpp"

namespace ringfall {

// The tiles that some points are in, a byte for each axis, so that a scan tests sixteen points at a
// time. The numbers of tiles repeat, so a search may also offer points that are kilometres away.
class TileScan {
public:
    void fill(int count, const Length* xs, const Length* ys) {
        count_ = count;
        for (const auto& [tiles, values] : {std::pair{&columns_, xs}, std::pair{&rows_, ys}}) {
            // NOLINTNEXTLINE(bugprone-implicit-widening-*): hardly more than the count
            tiles->resize((count + width - 1) / width * width);
            std::transform(values, values + count, tiles->begin(), tile_of);
        }
    }

    // Calls found(row) for at least each point in the box, until it returns true.
    template <class Found>
    bool any_in_box(Vec2 low, Vec2 high, Found&& found) const {
        const Range across(low.x, high.x);
        const Range down(low.y, high.y);
        for (int first = 0; first < count_; first += 64) {
            const int rows = std::min(count_ - first, 64);
            std::uint64_t inside = 0;
            for (int at = 0; at < rows; at += width)
                inside |=
                    bits_of(across.holds(&columns_[first + at]) & down.holds(&rows_[first + at]))
                    << at;
            for (inside &= ~std::uint64_t{0} >> (64 - rows); inside != 0; inside &= inside - 1) {
                if (found(first + std::countr_zero(inside))) return true;
            }
        }
        return false;
    }

private:
    static constexpr int width = sizeof(ByteLanes);
    static constexpr int side_bits = 17;  // a tile's side: 13 m

    static constexpr auto tile_of = [](Length value) {
        return static_cast<std::uint8_t>(value >> side_bits);
    };

    class Range {
    public:
        Range(Length low, Length high)
            : first_(Tiles{} + tile_of(low)),
              more_(Tiles{} + static_cast<std::uint8_t>(std::clamp(
                                  (high >> side_bits) - (low >> side_bits), 0, UINT8_MAX))) {}

        ByteLanes holds(const std::uint8_t* tiles) const {
            Tiles lanes;
            std::memcpy(&lanes, tiles, sizeof lanes);
            return lanes - first_ <= more_;
        }

    private:
        using Tiles = std::uint8_t __attribute__((vector_size(width)));

        Tiles first_;
        Tiles more_;
    };

    int count_ = 0;
    std::vector<std::uint8_t> columns_;
    std::vector<std::uint8_t> rows_;
};

}  // namespace ringfall
