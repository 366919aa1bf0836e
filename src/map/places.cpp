#include "map/places.hpp"

namespace ringfall {
namespace {

// By the number of edges that a ray to the east crosses.
bool encloses(std::span<const Vec2> outline, Vec2 point) {
    bool inside = false;
    Vec2 from = outline.back();
    for (const Vec2 to : outline) {
        const bool straddles = (from.y > point.y) != (to.y > point.y);
        if (straddles && (cross(to - from, point - from) > 0) == (to.y > from.y)) inside = !inside;
        from = to;
    }
    return inside;
}

}  // namespace

Place outlined_place(std::string name, std::vector<Vec2> outline) {
    const auto [west, east] = std::ranges::minmax(outline, {}, &Vec2::x);
    const auto [north, south] = std::ranges::minmax(outline, {}, &Vec2::y);
    Place place{std::move(name), scale(Vec2{west.x + east.x, north.y + south.y}, 1, 2)};
    for (const Vec2 corner : outline)
        place.radius = std::max(place.radius, distance(place.center, corner) + 1);
    place.outline = std::move(outline);
    return place;
}

bool contains(const Place& place, Vec2 point) {
    return within(place.center, point, place.radius) &&
           (place.outline.empty() || encloses(place.outline, point));
}

std::optional<std::size_t> place_at(std::span<const Place> places, Vec2 point) {
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < places.size(); ++index) {
        const bool smaller = !found || places[index].radius < places[*found].radius;
        if (smaller && contains(places[index], point)) found = index;
    }
    return found;
}

std::optional<std::size_t> place_named(std::span<const Place> places, std::string_view name) {
    const auto found = std::ranges::find(places, name, &Place::name);
    if (found == places.end()) return std::nullopt;
    return static_cast<std::size_t>(found - places.begin());
}

}  // namespace ringfall
