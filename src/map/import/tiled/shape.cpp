#include "map/import/tiled/shape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "map/import/tiled/values.hpp"

namespace ringfall::tiled {
namespace {

// A box whose corners are quarters of an ellipse with these radii.
Shape rounded_box(Point size, Point radii) {
    constexpr int sides = 32;
    Shape shape{Shape::Kind::polygon};
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Point center{quarter == 0 || quarter == 3 ? size.x - radii.x : radii.x,
                           quarter < 2 ? size.y - radii.y : radii.y};
        for (int i = quarter * sides / 4; i <= (quarter + 1) * sides / 4; ++i) {
            const double angle = 2 * std::numbers::pi * i / sides;
            shape.corners.push_back(center + radii * Point{std::cos(angle), std::sin(angle)});
        }
    }
    return shape;
}

}  // namespace

Point Shape::center() const {
    Point sum;
    for (const Point corner : corners) sum = sum + corner;
    const auto count = static_cast<double>(corners.size());
    return sum / Point{count, count};
}

Shape rectangle_of(Point size) {
    return {Shape::Kind::rectangle, {{0, 0}, {size.x, 0}, size, {0, size.y}}};
}

Shape read_shape(const Json& object) {
    for (const char* key : {"polyline", "polygon"}) {
        if (!object.contains(key)) continue;
        Shape shape{object.contains("polyline") ? Shape::Kind::line : Shape::Kind::polygon};
        for (const Json& point : list_at(object, key))
            shape.corners.push_back({number_at(point, "x"), number_at(point, "y")});
        if (!shape.corners.empty()) return shape;
    }
    const Point size{number_at(object, "width"), number_at(object, "height")};
    Shape shape = rectangle_of(size);
    if (flag_at(object, "ellipse")) shape = rounded_box(size, size / Point{2, 2});
    if (flag_at(object, "capsule")) {
        const double radius = std::min(size.x, size.y) / 2;
        shape = rounded_box(size, {radius, radius});
    }
    if (size == Point{} || flag_at(object, "point")) shape.kind = Shape::Kind::point;
    if (object.contains("text")) shape.kind = Shape::Kind::label;
    return shape;
}

void place_as_object(Shape& shape, const Json& object) {
    const Point place{number_at(object, "x"), number_at(object, "y")};
    const double turn = number_at(object, "rotation") * std::numbers::pi / 180;
    const double cosine = std::cos(turn);
    const double sine = std::sin(turn);
    for (Point& corner : shape.corners) {
        corner = {place.x + corner.x * cosine - corner.y * sine,
                  place.y + corner.x * sine + corner.y * cosine};
    }
}

}  // namespace ringfall::tiled
