#include "nav/straight.hpp"

#include <cstdlib>

#include "map/walls.hpp"
#include "nav/steps.hpp"

namespace ringfall {
namespace {

// Lets a body that rests against a wall, give or take rounding, walk along it.
constexpr Length graze = one / 1000;

Box box_of(const Map& map, Cell cell) {
    const Vec2 corner = map.corner_of(cell);
    return {corner, corner + Vec2{map.cell_size() - 1, map.cell_size() - 1}};
}

}  // namespace

// Steps along the longer axis, here called x, one slice of cells at a time. A generous band around
// the line is read, and only the cells that are not open get the exact test.
std::optional<std::int64_t> straight_cost(const Map& map, Vec2 from, Vec2 to, Length radius) {
    if (is_walled_in(map, from, to, Edge::door)) return std::nullopt;
    radius = std::max(radius - graze, 2);  // never thin enough to slip between two corners
    const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    const auto flip = [&](Vec2 v) { return steep ? Vec2{v.y, v.x} : v; };
    const Vec2 a = flip(from);
    const Vec2 b = flip(to);
    const Vec2 last = flip({map.columns() - 1, map.rows() - 1});
    const Vec2 stride = flip({1, map.columns()});
    const int onward = b.x < a.x ? -1 : 1;
    const auto slice_at = [&](Length x) {
        const Cell cell = map.cell_at(flip({x, 0}));
        return steep ? cell.row : cell.column;
    };
    const int first_slice = slice_at(a.x - onward * radius);
    const int end_slice = slice_at(b.x + onward * radius) + onward;

    // In cells, with 24 bits of fraction.
    constexpr int bits = 24;
    const std::int64_t side = map.cell_size();
    const std::int64_t slope = (std::int64_t{b.y - a.y} << bits) / std::max(std::abs(b.x - a.x), 1);
    const std::int64_t band = std::abs(slope) / 2 +
                              (radius * std::int64_t{3} << (bits - 1)) / side +
                              max_cells_per_side;  // and the rounding of the slope
    std::int64_t y =
        ((std::int64_t{a.y} << bits) + slope * onward * (first_slice * side + side / 2 - a.x)) /
        side;

    // The cost is sampled in each slice between the ends, which count by half.
    const int from_slice = slice_at(a.x);
    const int slices = std::abs(slice_at(b.x) - from_slice);
    const int end_costs = map.cost(map.cell_at(from)) + map.cost(map.cell_at(to));
    int sampled = 0;
    const bool narrow_band = band < (1 << bits);  // its edges and middle are all of its cells
    const Cost* const costs = map.costs().data();
    for (int x = first_slice; x != end_slice; x += onward, y += slope) {
        const int low = std::clamp(narrow((y - band) >> bits), 0, last.y);
        const int high = std::clamp(narrow((y + band) >> bits), 0, last.y);
        const auto cost_at = [&](int across) { return costs[x * stride.x + across * stride.y]; };
        const Cost middle = cost_at(std::clamp(narrow(y >> bits), 0, last.y));
        const int passed = (x - from_slice) * onward;
        if (passed > 0 && passed < slices) sampled += middle;
        const bool open =
            map.is_open(middle) & map.is_open(cost_at(low)) & map.is_open(cost_at(high));
        if (open && narrow_band) continue;
        for (int across = low; across <= high; ++across) {
            if (map.is_open(cost_at(across))) continue;
            const Cell cell = steep ? Cell{across, x} : Cell{x, across};
            if (cost_at(across) == impassable ? runs_into(box_of(map, cell), from, to, radius)
                                              : runs_into_wall(map, cell, from, to, radius))
                return std::nullopt;
        }
    }
    return std::int64_t{distance(from, to)} * (2 * sampled + end_costs) /
           (std::int64_t{2} * plain_cost * std::max(slices, 1));
}

Vec2 clear_of_walls(const Map& map, Vec2 point, Length radius) {
    const Cell cell = map.cell_at(point);
    const Box own = box_of(map, cell);
    const Box inner{own.low + Vec2{radius, radius}, own.high - Vec2{radius, radius}};
    const Vec2 moved = map.clamp(inner.nearest(point));
    if (moved == point || map.walls_of(cell) != no_walls) return moved;
    for (Direction direction = 0; direction < direction_count; ++direction) {
        const Cell other = stepped(cell, direction);
        if (!map.walkable(other) && within(point, box_of(map, other).nearest(point), radius))
            return moved;
    }
    return point;
}

}  // namespace ringfall
