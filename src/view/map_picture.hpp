#pragma once

#include "map/map.hpp"
#include "view/image.hpp"

namespace ringfall {

// Terrain with hills lit from the north-west, cliffs, and spawn points.
Image draw_map(const Map& map, int pixels_on_long_side);

// Floor plans, on a picture whose top left is at `corner` and which has `zoom` pixels for a unit
// of Length. Nothing is drawn where they would be too small to read.
void draw_houses(Image& picture, const Map& map, ImagePoint corner, double zoom);

// Where a point of the map lies on its picture.
ImagePoint on_picture(const Image& picture, const Map& map, Vec2 point);

// On level ground.
Color color_of(Terrain terrain);

}  // namespace ringfall
