#pragma once

#include "map/island/field.hpp"

namespace ringfall::island {

// The shape of the island before it is cut into cells.
struct Relief {
    Vec2 size;
    Field land;      // above zero on land, and the higher the farther inland
    Field heights;   // Lengths
    Field to_water;  // Lengths; zero in the sea, lakes and rivers

    Length shorter_side() const { return std::min(size.x, size.y); }
    bool on_land(Vec2 point) const { return land.near(point) > 0; }

    // Rise over run along the steeper axis.
    Ratio slope_near(Vec2 point) const;
};

// One piece of land with hills. `to_water` tells only water (zero) from land so far.
Relief raise_relief(Vec2 size, Seed seed);

// Measures `to_water`, and lowers the hills into valleys, beaches and a few cliffs along it.
void wear_down_to_water(Relief& relief, Seed seed);

}  // namespace ringfall::island
