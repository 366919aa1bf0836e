#pragma once

#include "engine/scenario/keys.hpp"
#include "map/layers.hpp"

namespace ringfall {

// One entry of the key "places".
struct PlaceEntry {
    std::string name;
    std::optional<Vec2> center;
    std::optional<Length> radius;
    std::optional<std::vector<Vec2>> outline;
};

Keys keys_of(PlaceEntry& entry);

PlaceEntry entry_of(const Place& place);

// The entries, and after them those of the map's places that no entry replaces. An entry replaces
// the place of its name, and gives a generated town whose centre it holds a new one. Faults are
// KeyErrors.
std::vector<Place> resolve_places(std::span<const PlaceEntry> entries, const MapLayers& layers);

}  // namespace ringfall
