#pragma once

#include "map/map.hpp"
#include "view/image.hpp"

namespace ringfall {

// The names and edges of places, on a picture whose top left is at `corner` and which has `zoom`
// pixels for a unit of Length. Where there is no room for all names, those of the smaller places
// are left out. A name in a script that cannot be drawn gives way to the place's number, from 1.
void draw_places(Image& picture, std::span<const Place> places, ImagePoint corner, double zoom);

// On a picture of the whole map.
void draw_places(Image& picture, std::span<const Place> places, const Map& map);

}  // namespace ringfall
