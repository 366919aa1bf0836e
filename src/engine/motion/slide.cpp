#include "engine/motion/slide.hpp"

#include <cstdlib>
#include "map/walls.hpp"

namespace ringfall {
namespace {

// Rounding leaves a disc up to this far inside a wall that it was pushed out of.
constexpr Length contact_tolerance = 3;

// The shortest way to the centre from any wall within the radius.
std::optional<Vec2> nearest_wall(const Map& map, Vec2 center, Length radius, Medium medium) {
    const Cell first = map.cell_at(center - Vec2{radius, radius});
    const Cell last = map.cell_at(center + Vec2{radius, radius});
    if (medium == Medium::ground && map.all_open(first, last)) return std::nullopt;
    std::optional<Vec2> nearest;
    Area least = square(std::max(radius - contact_tolerance, 1));
    const auto consider = [&](Vec2 away) {
        if (dot(away, away) >= least) return;
        least = dot(away, away);
        nearest = away;
    };
    // A point right on a house's wall is in the cell to the east or south of it.
    const auto consider_wall = [&](const Box& wall) {
        const Vec2 away = center - wall.nearest(center);
        consider(away != Vec2{} ? away : wall.low.x == wall.high.x ? Vec2{1, 0} : Vec2{0, 1});
    };
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            if (carries(map, {column, row}, medium)) {
                for_each_wall(map, {column, row}, consider_wall);
                continue;
            }
            const Vec2 low = map.corner_of({column, row});
            consider(center -
                     Box{low, low + Vec2{map.cell_size(), map.cell_size()}}.nearest(center));
        }
    }
    return nearest;
}

// For a step so short that the centre cannot pass into a wall.
Vec2 nudge(const Map& map, Vec2 from, Vec2 to, Length radius, Medium medium) {
    to = keep_on_map(map, from, to, radius);
    std::optional<Vec2> away = nearest_wall(map, to, radius, medium);
    for (int pushes = 0; away && pushes < 3; ++pushes) {
        if (*away == Vec2{}) return from;
        to = keep_on_map(map, from, to - *away + with_length(*away, radius), radius);
        away = nearest_wall(map, to, radius, medium);
    }
    if (!away) return to;
    const std::optional<Vec2> before = nearest_wall(map, from, radius, medium);
    return before && *away != Vec2{} && dot(*away, *away) >= dot(*before, *before) ? to : from;
}

}  // namespace

bool fits(const Map& map, Vec2 center, Length radius, Medium medium) {
    if (!map.contains(center)) return false;
    const bool in_the_open = medium == Medium::ground && radius <= map.cell_size() &&
                             map.is_open_around(map.cell_at(center));
    return in_the_open || !nearest_wall(map, center, radius, medium);
}

Vec2 slide(const Map& map, Vec2 from, Vec2 step, Length radius, Medium medium) {
    const Length stride = std::abs(step.x) + std::abs(step.y);
    if (fits(map, from, radius + stride, medium))
        return keep_on_map(map, from, from + step, radius);
    const std::int64_t parts = stride / std::max(radius / 2, 1) + 1;
    for (std::int64_t part = 0; part < parts; ++part) {
        const Vec2 piece = scale(step, part + 1, parts) - scale(step, part, parts);
        from = nudge(map, from, from + piece, radius, medium);
    }
    return from;
}

Vec2 standing_room(const Map& map, Vec2 point, Length radius) {
    point = map.nearest_in(map.regions().mainland(), point).value_or(point);
    if (fits(map, point, radius)) return point;
    const Vec2 pushed = slide(map, point, {}, radius);
    return fits(map, pushed, radius) && map.on_mainland(pushed) ? pushed
                                                                : map.center_of(map.cell_at(point));
}

}  // namespace ringfall
