#include "map/walls.hpp"

#include "map/ray.hpp"

namespace ringfall {
namespace {

// `offset` is from the middle of the edge.
bool stops_ray(const Map& map, Edge edge, Vec3 point, Length offset) {
    const Length height = point.z - map.ground_height(point.xy());
    if (height >= wall_height) return false;
    const bool in_opening = 2 * std::abs(offset) <= opening_width(map) && height < opening_top;
    return edge == Edge::wall || !in_opening || (edge == Edge::window && height < window_sill);
}

// Whether the wall on one side of a cell stops a ray that crosses it at this point.
bool is_stopped(const Map& map, Cell cell, CellSide side, Vec3 point) {
    const Edge edge = edge_at(map.walls_of(cell), side);
    if (edge == Edge::open) return false;
    const Vec2 offset = point.xy() - map.center_of(cell);
    return stops_ray(map, edge, point, side % 2 == 0 ? offset.y : offset.x);
}

// Follows a part of the ray from cell to cell. One that leaves a cell exactly by its corner meets
// any wall that ends there.
Share first_hit_in(const Map& map, const Ray& ray, Span part) {
    const CellSide across = ray.x.sign > 0 ? east_side : west_side;
    const CellSide down = ray.y.sign > 0 ? south_side : north_side;
    const auto is_bare = [&](Cell cell) {
        return !map.contains(cell) || map.walls_of(cell) == no_walls;
    };
    // It starts a little early, so that a wall on the block's border is crossed.
    const auto just_before = [&](const Ray::Axis& axis) {
        return axis.start + axis.sign * std::max(narrow(Area{axis.span} * part.enter >> 30) - 2, 0);
    };
    for (GridWalk walk(ray, map.cell_at({just_before(ray.x), just_before(ray.y)}), map.cell_size());
         ; walk.advance()) {
        if (is_bare(walk.square())) walk.skip_while(part.leave, is_bare);
        const Share exit = walk.exit();
        const Cell cell = walk.square();
        if (exit > part.leave || !map.contains(cell)) return Ray::never;
        const bool by_corner = walk.exits_by_corner();
        if (!by_corner && is_bare(cell)) continue;
        const Vec3 point = ray.at(exit);
        const bool sideways = walk.exits_sideways();
        if ((sideways || by_corner) && is_stopped(map, cell, across, point)) return exit;
        if (!sideways && is_stopped(map, cell, down, point)) return exit;
        const Cell beyond = beside(beside(cell, across), down);
        if (by_corner && map.contains(beyond) &&
            (is_stopped(map, beyond, opposite(across), point) ||
             is_stopped(map, beyond, opposite(down), point)))
            return exit;
    }
}

}  // namespace

bool runs_into_wall(const Map& map, Cell cell, Vec2 from, Vec2 to, Length radius) {
    const Vec2 low{std::min(from.x, to.x) - radius, std::min(from.y, to.y) - radius};
    const Vec2 high{std::max(from.x, to.x) + radius, std::max(from.y, to.y) + radius};
    bool meets = false;
    for_each_wall(map, cell, [&](const Box& wall) {
        if (meets || wall.high.x < low.x || wall.low.x > high.x || wall.high.y < low.y ||
            wall.low.y > high.y)
            return;
        meets = runs_into(wall, from, to, radius);
    });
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
            const Share hit = first_hit_in(map, ray, {enter, leave});
            if (hit != Ray::never) return hit;
        }
        enter = leave;
    }
    return std::nullopt;
}

}  // namespace ringfall
