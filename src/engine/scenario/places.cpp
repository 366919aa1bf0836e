#include "engine/scenario/places.hpp"

namespace ringfall {
namespace {

Place place_from(const PlaceEntry& entry, const std::string& path) {
    if (entry.name.empty() || entry.name.size() > max_place_name) {
        reject(path + ".name", fmt::format("a name of {} bytes", entry.name.size()),
               fmt::format("1 to {}", max_place_name));
    }
    if (!entry.outline) {
        if (!entry.center || !entry.radius)
            reject(path, entry.center ? "no radius" : "no center",
                   "a center and a radius, or an outline");
        return {entry.name, *entry.center, *entry.radius};
    }
    if (entry.center || entry.radius)
        reject(path, "both a circle and an outline", "a center and a radius, or an outline");
    if (entry.outline->size() < 3 || entry.outline->size() > max_place_corners) {
        reject(path + ".outline", fmt::format("{} corners", entry.outline->size()),
               fmt::format("3 to {}", max_place_corners));
    }
    return outlined_place(entry.name, *entry.outline);
}

}  // namespace

Keys keys_of(PlaceEntry& entry) {
    return {
        required(key("name", "A place needs a name", entry.name)),
        key("center", "With radius: the place is this circle", entry.center, any_coordinate),
        key("radius", "Of that circle", entry.radius, any_length),
        key("outline", "Instead of a circle: the corners of a polygon", entry.outline,
            any_coordinate),
    };
}

PlaceEntry entry_of(const Place& place) {
    if (place.outline.empty()) return {place.name, place.center, place.radius};
    return {.name = place.name, .outline = place.outline};
}

std::vector<Place> resolve_places(std::span<const PlaceEntry> entries, const MapLayers& layers) {
    if (entries.size() > max_places) {
        reject("places", fmt::format("{} places", entries.size()),
               fmt::format("up to {}", max_places));
    }
    std::vector<Place> places;
    for (const PlaceEntry& entry : entries) {
        const std::string path = fmt::format("places.{}", places.size());
        if (place_named(places, entry.name)) {
            reject(path + ".name", fmt::format("a second place named \"{}\"", entry.name),
                   "a different name for each place");
        }
        places.push_back(place_from(entry, path));
    }
    const bool invented = !layers.towns.empty();
    for (const Place& place : layers.places) {
        const auto given = std::span(places).first(entries.size());
        const bool replaced =
            place_named(given, place.name) || (invented && place_at(given, place.center));
        if (!replaced && places.size() < max_places) places.push_back(place);
    }
    return places;
}

}  // namespace ringfall
