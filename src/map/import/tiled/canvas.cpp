#include "map/import/tiled/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"

namespace ringfall::tiled {
namespace {

constexpr std::int64_t max_work = std::int64_t{8} * max_cells_per_side * max_cells_per_side;

// In cells. An outline that only runs along a cell's side, give or take rounding, does not cross
// it.
constexpr double rounding_margin = 1e-6;

// A rectangle drawn by hand may reach this far into a cell, a pixel of 16, and not close a door.
constexpr double sloppy_margin = 1.0 / 16;

double distance_between(Point a, Point b) {
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

// Exact for a rectangle. For another outline it is that of a long strip with its area and length.
double thickness_of(const Shape& shape) {
    const std::vector<Point>& corners = shape.corners;
    if (shape.kind == Shape::Kind::line) return 0;
    if (shape.kind == Shape::Kind::rectangle) {
        return std::min(distance_between(corners[0], corners[1]),
                        distance_between(corners[1], corners[2]));
    }
    double length = 0;
    double twice_area = 0;
    Point from = corners.back() - corners[0];
    for (const Point corner : corners) {
        const Point to = corner - corners[0];
        length += distance_between(from, to);
        twice_area += from.x * to.y - to.x * from.y;
        from = to;
    }
    return length > 0 ? std::abs(twice_area) / length : 0;
}

int clamped_index(double index, int cells) {
    return static_cast<int>(std::clamp(index, 0.0, static_cast<double>(cells)));
}

// The first cell, and one past the last, that the span from `a` to `b` enters by more than the
// margin. Without a margin it is a line's, which must have a cell even where it lies between two.
std::pair<int, int> cells_entered(double a, double b, double margin, int cells) {
    const double inset = std::max(margin, rounding_margin);
    const double first = std::floor(std::min(a, b) + inset);
    const double end = std::ceil(std::max(a, b) - inset);
    return {clamped_index(first, cells),
            clamped_index(margin == 0 ? std::max(end, first + 1) : end, cells)};
}

}  // namespace

void check_work(std::int64_t tiles) {
    if (tiles > max_work) fail("the layers cover more than the {} tiles allowed in all", max_work);
}

void Canvas::add_work(std::int64_t cells) {
    work_ += cells;
    check_work(work_);
}

bool Canvas::paint(Cell tile, Terrain terrain) {
    const Cell cell{tile.column - origin_.column, tile.row - origin_.row};
    if (cell.column < 0 || cell.column >= map.columns || cell.row < 0 || cell.row >= map.rows)
        return false;
    return paint_row(cell.row, cell.column, cell.column + 1, terrain);
}

bool Canvas::paint(const Shape& shape, Terrain terrain) {
    if (shape.kind == Shape::Kind::point || shape.kind == Shape::Kind::label) return false;
    std::vector<Point> outline = shape.corners;
    const Point origin{static_cast<double>(origin_.column), static_cast<double>(origin_.row)};
    for (Point& corner : outline) corner = corner - origin;
    add_work(std::ssize(outline));
    const bool closed = shape.kind != Shape::Kind::line;
    bool painted = closed && paint_inside(outline, terrain);

    const double thickness = thickness_of(shape);
    const bool stream = terrain == Terrain::water && thickness < 1 - rounding_margin;
    if (terrain != Terrain::blocked && !stream) return painted;
    // Two margins are less than the thickness, so a wall cannot hide in those of two neighbours.
    const double most = shape.kind == Shape::Kind::rectangle ? sloppy_margin : rounding_margin;
    const double margin = thickness < 4 * rounding_margin ? 0 : std::min(most, thickness / 4);
    for (std::size_t i = closed ? 0 : 1; i < outline.size(); ++i) {
        const Point from = outline[(i + outline.size() - 1) % outline.size()];
        // The ends of a rectangle without width would reach into the cells beyond it.
        if (distance_between(from, outline[i]) < 4 * rounding_margin) continue;
        painted = paint_crossed(from, outline[i], margin, terrain) || painted;
    }
    return painted;
}

std::optional<Vec2> Canvas::position_of(Point place) const {
    const double x = (place.x - origin_.column) * map.cell_size;
    const double y = (place.y - origin_.row) * map.cell_size;
    if (x < 0 || y < 0 || x > map.size.x || y > map.size.y) return std::nullopt;
    return Vec2{narrow(std::lround(x)), narrow(std::lround(y))};
}

Vec2 Canvas::position_near(Point place) const {
    const auto coordinate = [this](double tiles) {
        constexpr double lowest = -metres(4'000);
        return narrow(
            std::lround(std::clamp<double>(tiles * map.cell_size, lowest, max_map_side - lowest)));
    };
    return {coordinate(place.x - origin_.column), coordinate(place.y - origin_.row)};
}

bool Canvas::paint_row(int row, int first, int end, Terrain terrain) {
    for (int column = first; column < end; ++column) {
        Terrain& here = map.terrain[row * map.columns + column];
        if (!walls_stay || here != Terrain::blocked) here = terrain;
    }
    return first < end;
}

bool Canvas::paint_inside(const std::vector<Point>& outline, Terrain terrain) {
    const auto first_center_from = [](double place, int cells) {
        return clamped_index(std::ceil(place - 0.5), cells);
    };
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &Point::y);
    const int end_row = first_center_from(bottom.y, map.rows);
    bool painted = false;
    std::vector<int> crossings;  // the first column east of each
    for (int row = first_center_from(top.y, map.rows); row < end_row; ++row) {
        const double y = row + 0.5;
        crossings.clear();
        Point from = outline.back();
        for (const Point to : outline) {
            if ((from.y <= y) != (to.y <= y)) {
                const double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
                crossings.push_back(first_center_from(x, map.columns));
            }
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 1; i < crossings.size(); i += 2) {
            painted = paint_row(row, crossings[i - 1], crossings[i], terrain) || painted;
            add_work(crossings[i] - crossings[i - 1]);
        }
        add_work(std::ssize(outline));
    }
    return painted;
}

bool Canvas::paint_crossed(Point from, Point to, double margin, Terrain terrain) {
    bool painted = false;
    const bool level = std::abs(to.y - from.y) < rounding_margin;
    const auto x_at = [&](double y) {
        return from.x + (to.x - from.x) * std::clamp((y - from.y) / (to.y - from.y), 0.0, 1.0);
    };
    const auto [first_row, end_row] = cells_entered(from.y, to.y, margin, map.rows);
    for (int row = first_row; row < end_row; ++row) {
        const auto [first, end] =
            cells_entered(level ? from.x : x_at(row + margin),
                          level ? to.x : x_at(row + 1 - margin), margin, map.columns);
        painted = paint_row(row, first, end, terrain) || painted;
        add_work(1 + std::max(end - first, 0));
    }
    return painted;
}

}  // namespace ringfall::tiled
