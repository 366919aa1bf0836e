#include "map/import/tiled/place_reader.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "io/encoding.hpp"
#include "io/text.hpp"
#include "io/warnings.hpp"

namespace ringfall::tiled {
namespace {

constexpr Length radius_of_a_label = metres(50);

// The radius of a shape whose many corners are all about as far from its centre.
std::optional<Length> radius_if_round(std::span<const Vec2> corners, Vec2 center) {
    constexpr std::size_t fewest_corners = 32;
    const auto reach = [center](Vec2 corner) { return distance(center, corner); };
    const auto [nearest, farthest] = std::ranges::minmax(corners, {}, reach);
    if (corners.size() < fewest_corners || reach(nearest) < times(reach(farthest), percent(99)))
        return std::nullopt;
    return scale(reach(farthest), 1, centimetres(1)) * centimetres(1);
}

Place place_of_shape(std::string name, const Shape& shape, const Canvas& canvas) {
    const Vec2 center = canvas.position_near(shape.center());
    if (shape.kind == Shape::Kind::point || shape.kind == Shape::Kind::label ||
        shape.corners.size() < 3)
        return {std::move(name), center, radius_of_a_label};
    const std::size_t stride = (shape.corners.size() - 1) / max_place_corners + 1;
    std::vector<Vec2> corners;
    for (std::size_t i = 0; i < shape.corners.size(); i += stride)
        corners.push_back(canvas.position_near(shape.corners[i]));
    if (const auto radius = radius_if_round(corners, center))
        return {std::move(name), center, *radius};
    return outlined_place(std::move(name), std::move(corners));
}

std::string unused_name(std::span<const Place> places, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; place_named(places, name); ++number)
        name = fmt::format("{} {}", wanted, number);
    return name;
}

}  // namespace

void read_places(const Layer& layer, Canvas& canvas) {
    constexpr std::size_t room_for_number = 8;
    std::vector<Place>& places = canvas.map.places;
    const auto complain = [&](const std::string& text) {
        warn(fmt::format("layer {}: {}", excerpt(layer.path), text));
    };
    int nameless = 0;
    for (const Object& object : layer.objects) {
        const std::string name(trimmed(object.name));
        if (name.empty()) {
            ++nameless;
        } else if (places.size() == max_places) {
            return complain(fmt::format("only the first {} places count", max_places));
        } else if (name.size() + room_for_number > max_place_name) {
            complain(fmt::format("the name {} is too long for a place", excerpt(name)));
        } else {
            places.push_back(place_of_shape(unused_name(places, name), object.figure.body, canvas));
            if (places.back().name == name) continue;
            complain(fmt::format("another place is called {}, so this one is {}", excerpt(name),
                                 excerpt(places.back().name)));
        }
    }
    if (nameless > 0) {
        complain(nameless == 1
                     ? "an object has no name, so it is no place"
                     : fmt::format("{} objects have no name, so they are no places", nameless));
    }
}

}  // namespace ringfall::tiled
