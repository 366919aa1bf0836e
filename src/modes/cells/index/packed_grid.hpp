#pragma once

#include <span>

#include "core/lanes.hpp"
#include "modes/cells/index/search.hpp"

namespace ringfall::cells {

// A uniform grid whose discs have slots in one array, row after row and from west to east in each,
// so that a search reads one short run for each row. A slot holds the centre rounded to 15 bits an
// axis, which rules out four discs at a time with no branch. The methods are those of Index.
class PackedGrid {
public:
    // `spacing` is the usual distance between neighbours.
    PackedGrid(Vec2 field, Length spacing, Upkeep upkeep);

    void fill(std::span<const Disc> discs);
    void insert(const Disc& disc);
    void remove(Id id);
    void set_radius(Id id, Length radius);

    std::span<Disc> find(const Search& search) const;
    std::span<const Id> holders_among(const PackedGrid& holders, Length least_radius,
                                      Held held) const;

private:
    // From points to squares. A coarse point has x in its low 16 bits and y in the high ones. Loops
    // work on a copy, which stays in registers.
    struct Layout {
        int coarse_bits = 0;
        std::int32_t far_corner = 0;  // coarse, as are the sides of the squares
        int row_bits = 0;
        int column_bits = 0;
        int stride = 0;  // the columns, and one more for the free slots that end each row
        int rows = 0;

        std::int32_t coarse(Vec2 point) const {
            return (point.x >> coarse_bits) | (point.y >> coarse_bits << 16);
        }

        // These take one value, or lanes of them.
        auto row_of(auto point) const { return point >> (16 + row_bits); }
        auto column_of(auto point) const { return (point & 0xFFFF) >> column_bits; }

        // Longer than the coarse distance to any point within the radius: rounding moves two points
        // apart by less than 1.5, and takes less than 1 off the radius.
        auto coarse_reach(auto radius) const {
            return (radius + (5 << coarse_bits >> 1)) >> coarse_bits;
        }

        int square_of(std::int32_t point) const {
            return row_of(point) * stride + column_of(point);
        }
        int row_end_of(std::int32_t point) const { return (row_of(point) + 1) * stride - 1; }
    };

    // Where four holders must be searched.
    struct Probes {
        Lanes limit;  // of a coarse distance, squared
        Lanes first_square;
        Lanes columns;
        Lanes more_rows;
    };

    void aim_probes(const PackedGrid& holders) const;

    template <Held Which>
    std::span<const Id> holders_among(const PackedGrid& holders, Length least_radius) const;

    // The slots that the search may find, at the start of sifted_. Returns how many.
    template <bool ByRadius>
    int sift(const Search& search) const;

    int slot_of(Id id) const;
    void move_later_starts(std::int32_t point, int change);
    [[gnu::noinline]] void refill_with(const Disc& disc);

    Layout layout_;
    Upkeep upkeep_;
    Length largest_radius_ = 0;
    std::vector<std::int32_t> starts_;  // the first slot of each square
    std::vector<Disc> discs_;           // by id

    // By slot. A free one has its coarse point at 0.
    std::vector<std::int32_t> coarse_;
    std::vector<Length> radii_;
    std::vector<Id> ids_;

    mutable std::vector<std::int32_t> sifted_;
    mutable std::vector<Disc> found_;
    mutable std::vector<Probes> probes_;
    mutable std::vector<Id> holders_;
};

}  // namespace ringfall::cells
