#include "map/walls.hpp"

#include "map/edge_walk.hpp"
#include "map/ray.hpp"

namespace ringfall {
namespace {

// How far is_walled_in() looks. That takes it out of any room.
constexpr Length room_reach = metres(9);

// Where the edge that a walk crosses next stops the ray, or Ray::never. A ray that leaves a cell
// exactly by its corner meets any wall that ends there.
Share hit_on_edge(const Map& map, const EdgeWalk& walk, Vec3 from, Vec3 to) {
    const auto share = narrow(Area{walk.distance()} * whole_way / std::max(walk.span(), 1));
    const Vec3 point = along(from, to, share);
    const auto stops = [&](Edge edge) {
        if (edge == Edge::open) return false;
        const Length height = point.z - map.ground_height(point.xy());
        if (height >= wall_height) return false;
        return edge == Edge::wall || walk.misses_middle(opening_width(map)) ||
               height >= opening_top || (edge == Edge::window && height < window_sill);
    };
    if (stops(walk.edge())) return share;
    if (!walk.is_at_corner()) return Ray::never;
    const Cell next = beside(walk.cell(), walk.across());
    if (!map.contains(next)) return Ray::never;
    const CellWalls walls = map.walls_of(next);
    return stops(edge_at(walls, opposite(walk.across()))) || stops(edge_at(walls, walk.down()))
               ? share
               : Ray::never;
}

Share first_hit_on(const Map& map, EdgeWalk walk, Vec3 from, Vec3 to) {
    for (; walk.has_next(); walk.advance()) {
        if (walk.edge() == Edge::open && !walk.is_at_corner()) continue;
        const Share hit = hit_on_edge(map, walk, from, to);
        if (hit != Ray::never) return hit;
    }
    return Ray::never;
}

// Passes over the blocks without walls.
Share first_hit_of_long_ray(const Map& map, Vec3 from, Vec3 to) {
    const Ray ray(from, to);
    const auto travelled = [&](Share share, Length more) {
        const auto along_axis = [&](const Ray::Axis& axis) {
            return std::max(narrow(Area{axis.span} * share >> 30) + more, 0);
        };
        return Vec2{along_axis(ray.x), along_axis(ray.y)};
    };
    const Cell start = map.cell_at(from.xy());
    GridWalk blocks(ray, {start.column / Slab::cells, start.row / Slab::cells},
                    map.cell_size() * Slab::cells);
    const auto is_on_map = [&](Cell block) {
        return map.contains(Cell{block.column * Slab::cells, block.row * Slab::cells});
    };
    for (Share enter = 0; enter < whole_way && is_on_map(blocks.square());) {
        const bool walled = map.block_has_walls(blocks.square());
        blocks.skip_while(whole_way, [&](Cell block) {
            return is_on_map(block) && map.block_has_walls(block) == walled;
        });
        const Share leave = std::clamp(blocks.exit(), enter, whole_way);
        if (walled) {
            // It starts early and ends late, so that a wall on a block's border is crossed.
            const Vec2 before = travelled(enter, -2);
            const Cell first =
                map.cell_at(from.xy() + Vec2{ray.x.sign * before.x, ray.y.sign * before.y});
            const Share hit =
                first_hit_on(map, {map, from.xy(), to.xy(), first, travelled(leave, 2)}, from, to);
            if (hit != Ray::never) return hit;
        }
        enter = leave;
        blocks.advance();
    }
    return Ray::never;
}

}  // namespace

bool runs_into_wall(const Map& map, Cell cell, Vec2 from, Vec2 to, Length radius) {
    const Vec2 corner = map.corner_of(cell);
    const Vec2 low =
        Vec2{std::min(from.x, to.x) - radius, std::min(from.y, to.y) - radius} - corner;
    const Vec2 high =
        Vec2{std::max(from.x, to.x) + radius, std::max(from.y, to.y) + radius} - corner;
    const Length size = map.cell_size();
    const int reached = pick(high.x >= size, 3 << (2 * east_side), 0) |
                        pick(high.y >= size, 3 << (2 * south_side), 0) |
                        pick(low.x <= 0, 3 << (2 * west_side), 0) |
                        pick(low.y <= 0, 3 << (2 * north_side), 0);

    // A wall whose ends are both well to one side of the way needs no exact test.
    const Vec2 way = to - from;
    const Area berth = Area{radius} * (std::abs(way.x) + std::abs(way.y));
    bool meets = false;
    for_each_wall(map, cell, static_cast<CellWalls>(map.walls_of(cell) & reached),
                  [&](const Box& wall) {
                      const Area first = cross(way, wall.low - from);
                      const Area last = cross(way, wall.high - from);
                      if (std::max(std::min(first, last), -std::max(first, last)) <= berth)
                          meets = meets || runs_into(wall, from, to, radius);
                  });
    return meets;
}

bool is_walled_in(const Map& map, Vec2 from, Vec2 to, Edge least_passage) {
    const Cell start = map.cell_at(from);
    if (map.walls_of(start) == no_walls) return false;
    for (EdgeWalk walk(map, from, to, start, {room_reach, room_reach}); walk.has_next();
         walk.advance()) {
        const Edge edge = walk.edge();
        if (edge == Edge::open || walk.distance() == 0) continue;
        if (edge < least_passage || walk.misses_middle(opening_width(map))) return true;
    }
    return false;
}

std::optional<Share> first_wall_hit(const Map& map, Vec3 from, Vec3 to) {
    if (!map.has_walls()) return std::nullopt;
    const Vec2 span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const bool is_short = span.x + span.y < 2 * Slab::cells * map.cell_size();
    const Share hit =
        is_short
            ? first_hit_on(map, {map, from.xy(), to.xy(), map.cell_at(from.xy()), span}, from, to)
            : first_hit_of_long_ray(map, from, to);
    return hit == Ray::never ? std::nullopt : std::optional(hit);
}

}  // namespace ringfall
