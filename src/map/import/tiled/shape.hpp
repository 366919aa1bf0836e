#pragma once

#include <vector>

#include "io/json.hpp"

namespace ringfall::tiled {

struct Point {
    double x = 0;
    double y = 0;

    friend bool operator==(const Point&, const Point&) = default;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, Point b) { return {a.x * b.x, a.y * b.y}; }
    friend Point operator/(Point a, Point b) { return {a.x / b.x, a.y / b.y}; }
};

struct Shape {
    enum class Kind { rectangle, polygon, line, point, label };

    Kind kind = Kind::point;
    std::vector<Point> corners;  // at least one

    Point center() const;
};

Shape rectangle_of(Point size);

// In pixels from the object's position, before it is turned. Curves become polygons.
Shape read_shape(const Json& object);

// Turns and moves a shape by the object's rotation and position.
void place_as_object(Shape& shape, const Json& object);

}  // namespace ringfall::tiled
