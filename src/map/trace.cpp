#include "map/trace.hpp"

#include "map/ground_hit.hpp"
#include "map/walls.hpp"

namespace ringfall {
namespace {

// Cover adds up in 2^32nds of a Ratio: lengths in 256ths times densities in 2^24ths.
constexpr auto cover_densities = [] {
    std::array<std::int64_t, terrain_kinds.size()> densities{};
    for (std::size_t kind = 0; kind < densities.size(); ++kind) {
        const Length depth = terrain_kinds[kind].sight_depth;
        if (depth > 0) densities[kind] = (std::int64_t{one} << 24) / depth;
    }
    return densities;
}();

Cell block_of(Cell cell) {
    return {cell.column / Slab::cells, cell.row / Slab::cells};
}

// Follows a ray block by block, and looks at cells only where a slab leaves doubt. Each `pass_`
// function returns where the ray stops in the given part of it, or Ray::never.
class Tracer {
public:
    // A ray that runs exactly along a border follows the cells on the side of `bias`. Without
    // `locate`, only whether it stops is exact.
    Tracer(const Map& map, Vec3 from, Vec3 to, Ratio cover_limit, Vec2 bias, bool locate)
        : map_(map),
          ray_(from, to),
          bias_(bias),
          locate_(locate),
          ground_length_(distance(from.xy(), to.xy())),
          cover_limit_(Area{std::max(cover_limit, 0)} << 32) {}

    Trace run() {
        const Share edge =
            std::min(edge_along(ray_.x, map_.size().x), edge_along(ray_.y, map_.size().y));
        const Share stop = std::min(pass_blocks(std::min(edge, whole_way)), edge);
        return {stop != Ray::never, std::min(stop, whole_way),
                narrow((cover_ + (Area{1} << 31)) >> 32)};
    }

private:
    // The part of the ray within one block.
    struct Leg {
        Span part;
        const Slab& slab;
        Vec2 corner;
        Area first;  // the height above the slab at each end
        Area last;

        // Bounds on the height above the ground.
        Area least() const { return std::min(first, last); }
        Area most() const { return std::max(first, last) + slab.thickness; }
    };

    static Share edge_along(const Ray::Axis& axis, Length side) {
        const Length room = axis.way < 0 ? axis.start : side - axis.start;
        return axis.span > room ? axis.share_after(room) : Ray::never;
    }

    // The cell that the ray starts into, or is in just before `share`, so that a walk from there
    // misses no corner.
    Cell cell_before(Share share) const {
        const auto place = [share](const Ray::Axis& axis) {
            const Length travelled = std::max(narrow((Area{axis.span} * share) >> 30) - 1, 0);
            return axis.way < 0 ? axis.start - travelled - 1 : axis.start + travelled;
        };
        return map_.cell_at(Vec2{place(ray_.x), place(ray_.y)} + bias_);
    }

    Share pass_blocks(Share end) {
        const Length side = map_.cell_size() * Slab::cells;
        GridWalk walk(ray_, block_of(cell_before(0)), side);
        Vec3 entry = ray_.at(0);
        for (Share enter = 0;; walk.advance()) {
            const Share leave = std::clamp(walk.exit(), enter, end);
            const Vec3 exit = ray_.at(leave);
            const Slab& slab = map_.skyline().at(walk.square());
            const Vec2 corner{walk.square().column * side, walk.square().row * side};
            const Leg leg{{enter, leave},
                          slab,
                          corner,
                          slab.height_over(entry, corner),
                          slab.height_over(exit, corner)};
            if (leg.least() < kind_of(slab.tallest).height) {
                const Share stop = pass_block(leg);
                if (stop != Ray::never) return stop;
            }
            // Within one Share of the end there is only the rim left, or the map's edge.
            if (leave + 1 >= end) return Ray::never;
            enter = leave;
            entry = exit;
        }
    }

    Share pass_block(const Leg& leg) {
        const Share ground = leg.least() < 0 ? pass_ground(leg) : Ray::never;
        if (kind_of(leg.slab.tallest).height == 0) return ground;
        const Span part{leg.part.enter, std::min(leg.part.leave, ground)};
        return std::min(ground, leg.slab.uniform ? pass_terrain(leg.slab.tallest, part, leg)
                                                 : pass_cells(part, leg));
    }

    // Only what is under the slab's top can touch the ground.
    Share pass_ground(const Leg& leg) const {
        Span part = leg.part;
        if (leg.first >= 0 || leg.last >= 0) {
            const Area width = part.leave - part.enter;
            const Share crossing = part.enter + narrow(width * leg.first / (leg.first - leg.last));
            (leg.first >= 0 ? part.enter : part.leave) = crossing;
        }
        const Span hit = first_dip(map_, ray_, part, 0, leg.slab);
        return hit.enter == Ray::never || !locate_ ? hit.enter : crossing_in(map_, ray_, hit, 0);
    }

    Share pass_cells(Span part, const Leg& leg) {
        // The box is widened a little, so that a ray which only touches it is not lost.
        const Length side = map_.cell_size();
        const auto clip = [&](const Ray::Axis& axis, Length corner, int first, int last) {
            part = axis.clip(part, corner + (first - 1) * side - 2, corner + last * side + 2);
        };
        clip(ray_.x, leg.corner.x, leg.slab.first_column, leg.slab.last_column);
        clip(ray_.y, leg.corner.y, leg.slab.first_row, leg.slab.last_row);
        if (part.enter > part.leave) return Ray::never;

        const auto terrain_at = [&](Cell cell) {
            return map_.contains(cell) ? map_.terrain(cell) : Terrain::plain;
        };
        const auto pass = [&](Cell cell, Span within) {
            const Terrain terrain = terrain_at(cell);
            return kind_of(terrain).height == 0 ? Ray::never : pass_terrain(terrain, within, leg);
        };
        GridWalk walk(ray_, cell_before(part.enter), side);
        for (Share enter = part.enter;; walk.advance()) {
            // A run of like cells is passed as one.
            const Length height = kind_of(terrain_at(walk.square())).height;
            const Terrain terrain = terrain_at(walk.square());
            walk.skip_while(part.leave, [&](Cell cell) {
                const Terrain next = terrain_at(cell);
                return (next == terrain) | ((height | kind_of(next).height) == 0);
            });
            const Share exit = walk.exit();
            const Share leave = std::clamp(exit, enter, part.leave);
            Share stop = pass(walk.square(), {enter, leave});
            if (stop != Ray::never || exit > part.leave) return stop;
            if (walk.exits_by_corner()) {
                stop = std::min(pass(walk.beside_in_row(), {leave, leave}),
                                pass(walk.beside_in_column(), {leave, leave}));
                if (stop != Ray::never) return stop;
            }
            enter = leave;
        }
    }

    Share pass_terrain(Terrain terrain, Span part, const Leg& leg) {
        const TerrainKind& kind = kind_of(terrain);
        if (leg.most() < kind.height)
            return kind.sight_depth == 0 ? part.enter : pass_cover(terrain, part);
        if (leg.least() >= kind.height) return Ray::never;
        if (kind.sight_depth > 0) return skim_cover(terrain, part);
        return crossing_in(map_, ray_, first_dip(map_, ray_, part, kind.height, leg.slab),
                           kind.height);
    }

    // Near the top of light cover, each step of up to 4 m counts if its middle is below it.
    Share skim_cover(Terrain terrain, Span part) {
        const Area width = part.leave - part.enter;
        const Area steps = ((ground_length_ * width) >> 30) / metres(4) + 1;
        const Share stride = narrow(steps == 1 ? width : divide_up(width, steps));
        for (Share enter = part.enter; enter < part.leave; enter += stride) {
            const Share leave = std::min(enter + stride, part.leave);
            if (clearance_at(map_, ray_, enter + (leave - enter) / 2) >= kind_of(terrain).height)
                continue;
            const Share stop = pass_cover(terrain, {enter, leave});
            if (stop != Ray::never) return stop;
        }
        return Ray::never;
    }

    Share pass_cover(Terrain terrain, Span part) {
        const Area width = part.leave - part.enter;
        const Area added =
            ((ground_length_ * width) >> 22) * cover_densities[static_cast<std::size_t>(terrain)];
        const Area room = cover_limit_ - cover_;
        cover_ += std::min(added, room);
        if (added <= room) return Ray::never;
        return part.enter + narrow((room >> 24) * width / ((added >> 24) + 1));
    }

    const Map& map_;
    Ray ray_;
    Vec2 bias_;
    bool locate_;
    Area ground_length_;
    Area cover_limit_;
    Area cover_ = 0;
};

bool is_above_everything(const Map& map, Vec3 from, Vec3 to) {
    return std::min(from.z, to.z) >= map.skyline().summit() && map.contains(to.xy());
}

// Whether the ray is certainly under the ground after this many eighths of the way.
bool is_buried(const Map& map, Vec3 from, Vec3 to, int eighths) {
    const auto part = [eighths](Length a, Length b) {
        return narrow(a + (((Area{b} - a) * eighths) >> 3));
    };
    const Vec3 point{part(from.x, to.x), part(from.y, to.y), part(from.z, to.z)};
    const Cell block = block_of(map.cell_at(point.xy()));
    const Slab& slab = map.skyline().at(block);
    const Vec2 corner = map.corner_of({block.column * Slab::cells, block.row * Slab::cells});
    return slab.height_over(point, corner) < -slab.thickness;
}

Trace follow(const Map& map, Vec3 from, Vec3 to, Ratio cover_limit, bool locate) {
    if (is_above_everything(map, from, to)) return {};
    const Trace result = Tracer(map, from, to, cover_limit, {}, locate).run();

    // Along a border, the side with more in the way counts, whichever that is.
    const auto on_border = [&](Length a, Length b) { return a == b && a % map.cell_size() == 0; };
    const Vec2 bias{on_border(from.x, to.x) ? -1 : 0, on_border(from.y, to.y) ? -1 : 0};
    if (bias == Vec2{}) return result;
    const Trace other = Tracer(map, from, to, cover_limit, bias, locate).run();
    if (other.stopped != result.stopped) return other.stopped ? other : result;
    if (other.reach != result.reach) return other.reach < result.reach ? other : result;
    return other.cover > result.cover ? other : result;
}

}  // namespace

Trace trace(const Map& map, Vec3 from, Vec3 to, Ratio cover_limit) {
    if (!map.contains(from.xy())) return {true, 0, 0};
    const std::optional<Share> wall = first_wall_hit(map, from, to);
    if (!wall) return follow(map, from, to, cover_limit, true);
    const Trace before = follow(map, from, along(from, to, *wall), cover_limit, true);
    return {true, scale(before.reach, *wall, whole_way), before.cover};
}

bool in_sight(const Map& map, Vec3 eye, Vec3 target) {
    if (!map.contains(eye.xy()) || !map.contains(target.xy())) return false;
    // Most long rays that a hill hides are deep in it somewhere near their middle.
    if (!map.layers().heights.empty() && !within(eye.xy(), target.xy(), metres(80))) {
        for (const int eighths : {4, 2, 6}) {
            if (is_buried(map, eye, target, eighths)) return false;
        }
    }
    return !first_wall_hit(map, eye, target) && !follow(map, eye, target, one, false).stopped;
}

}  // namespace ringfall
