#include "map/walls.hpp"

#include "map/ray.hpp"

namespace ringfall {
namespace {

// More than the rounding of a point on a ray, so that none slips through a corner.
constexpr Length rounding_margin = 3;

// `offset` is from the middle of the edge.
bool stops_ray(const Map& map, Edge edge, Vec3 point, Length offset) {
    const Length height = point.z - map.ground_height(point.xy());
    if (height >= wall_height) return false;
    const bool in_opening = 2 * std::abs(offset) <= opening_width(map) && height < opening_top;
    return edge == Edge::wall || !in_opening || (edge == Edge::window && height < window_sill);
}

// Tests the lines between columns, or between rows, that the ray crosses from `entry` to `exit`.
template <CellSide side>
Share first_hit_across(const Map& map, const Ray& ray, Vec2 entry, Vec2 exit) {
    constexpr bool columns = side == west_side;
    constexpr auto across = columns ? &Vec2::x : &Vec2::y;
    constexpr auto along = columns ? &Vec2::y : &Vec2::x;
    constexpr auto index = columns ? &Cell::column : &Cell::row;
    const Ray::Axis& axis = columns ? ray.x : ray.y;
    const auto line_before = [&](Length coordinate) {
        coordinate = std::clamp(coordinate, std::min(axis.start, axis.start + axis.way),
                                std::max(axis.start, axis.start + axis.way));
        return map.cell_at({coordinate, coordinate}).*index;
    };
    const int first = line_before(std::min(entry.*across, exit.*across) - rounding_margin) + 1;
    const int last = line_before(std::max(entry.*across, exit.*across) + rounding_margin);
    for (int step = 0; step <= last - first; ++step) {
        const Length line = (axis.way < 0 ? last - step : first + step) * map.cell_size();
        const Share share = axis.share_after(std::abs(line - axis.start));
        const Vec3 point = ray.at(share);
        const auto is_stopped_at = [&](Length aside) {
            Vec2 probe = point.xy();
            probe.*across = line;
            probe.*along += aside;
            const Cell cell = map.cell_at(probe);
            const Edge edge = edge_at(map.walls_of(cell), side);
            return edge != Edge::open &&
                   stops_ray(map, edge, point, probe.*along - map.center_of(cell).*along);
        };
        const auto row_at = [&](Length aside) {
            return map.cell_at(point.xy() + Vec2{aside, aside}).*
                   (columns ? &Cell::row : &Cell::column);
        };
        const bool at_corner = row_at(-rounding_margin) != row_at(rounding_margin);
        if (is_stopped_at(rounding_margin) || (at_corner && is_stopped_at(-rounding_margin)))
            return share;
    }
    return Ray::never;
}

}  // namespace

bool runs_into_wall(const Map& map, Cell cell, Vec2 from, Vec2 to, Length radius) {
    bool meets = false;
    for_each_wall(map, cell,
                  [&](const Box& wall) { meets = meets || runs_into(wall, from, to, radius); });
    return meets;
}

std::optional<Share> first_wall_hit(const Map& map, Vec3 from, Vec3 to) {
    if (!map.has_walls()) return std::nullopt;
    const Ray ray(from, to);
    const Cell start = map.cell_at(from.xy());
    GridWalk walk(ray, {start.column / Slab::cells, start.row / Slab::cells},
                  map.cell_size() * Slab::cells);
    for (Share enter = 0; enter < whole_way; walk.advance()) {
        const Cell block = walk.square();
        if (!map.contains(Cell{block.column * Slab::cells, block.row * Slab::cells})) break;
        const Share leave = std::clamp(walk.exit(), enter, whole_way);
        if (map.block_has_walls(block)) {
            const Vec2 entry = ray.at(enter).xy();
            const Vec2 exit = ray.at(leave).xy();
            const Share hit = std::min(first_hit_across<west_side>(map, ray, entry, exit),
                                       first_hit_across<north_side>(map, ray, entry, exit));
            if (hit != Ray::never) return hit;
        }
        enter = leave;
    }
    return std::nullopt;
}

}  // namespace ringfall
