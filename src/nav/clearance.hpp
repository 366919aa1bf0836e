#pragma once

#include "map/map.hpp"

namespace ringfall {

// The room that a body needs, as far as paths depend on it. Bodies with the same share path tables.
struct Clearance {
    int cells = 1;  // the side of the square of cells that holds it
    bool fits_doors = true;

    friend auto operator<=>(const Clearance&, const Clearance&) = default;
};

Clearance clearance_for(const Map& map, Length radius);

// The map on which paths for such a body are searched. A cell of it is walkable if the square with
// that cell as its north-west corner holds the body.
MapLayers layers_with_clearance(const Map& map, Clearance clearance);

}  // namespace ringfall
