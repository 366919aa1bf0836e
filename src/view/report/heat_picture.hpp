#pragma once

#include "lab/metrics/heat.hpp"
#include "map/map.hpp"
#include "map/places.hpp"
#include "view/image.hpp"

namespace ringfall::report {

// Counts as a glow from violet to yellow, on the dimmed terrain or, without a map, on a dark
// ground.
Image draw_heat(const lab::Heat& heat, const Map* map, int pixels_on_long_side);

// The same for a page, with the places numbered, and their names below. Places need a map.
std::string heat_html(const lab::Heat& heat, const Map* map, std::span<const Place> places);

}  // namespace ringfall::report
