#pragma once

#include <vector>

#include "map/cell.hpp"
#include "map/layers.hpp"

namespace ringfall {

// What a ray needs to know to pass a block of cells without looking at them. The ground lies
// between two parallel planes, tilted with it: a level box would rarely clear a ray on a hillside.
// Everything holds for a rim around the block as well, so rounding at its borders is harmless.
struct Slab {
    static constexpr int cells = 8;  // along a side
    static constexpr int tilt_bits = 12;

    Length top = 0;  // of the upper plane, at the block's north-west corner
    Length thickness = 0;
    std::int16_t east_tilt = 0;  // rise over run
    std::int16_t south_tilt = 0;
    Terrain tallest = Terrain::plain;
    bool uniform = false;  // every cell is of the tallest kind

    // Unless uniform: the box around the cells on which anything stands, counted from the rim.
    std::uint8_t first_column : 4 = 0;
    std::uint8_t last_column : 4 = 0;
    std::uint8_t first_row : 4 = 0;
    std::uint8_t last_row : 4 = 0;

    Length top_at(Vec2 from_corner) const {
        return top + narrow(dot(from_corner, {east_tilt, south_tilt}) >> tilt_bits);
    }
    Area height_over(Vec3 point, Vec2 corner) const {
        return Area{point.z} - top_at(point.xy() - corner);
    }
};

class Skyline {
public:
    explicit Skyline(const MapLayers& layers);

    const Slab& at(Cell block) const { return slabs_[block.row * columns_ + block.column]; }

    // Nothing on the map reaches above this.
    Length summit() const { return summit_; }

private:
    int columns_;
    std::vector<Slab> slabs_;
    Length summit_ = 0;
};

}  // namespace ringfall
