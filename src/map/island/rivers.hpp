#pragma once

#include "map/island/relief.hpp"
#include "map/island/router.hpp"

namespace ringfall::island {

// From the source to the mouth.
using River = Route;

// Leads rivers through low ground to the sea, and marks them as water in `relief.to_water`.
std::vector<River> plan_rivers(Relief& relief, Seed seed);

// Water, with a ford every so often.
void lay_rivers(MapLayers& layers, std::span<const River> rivers, const Relief& relief);

}  // namespace ringfall::island
