#include "map/trace.hpp"

#include <cstdlib>

namespace ringfall {
namespace {

// When a segment crosses the cell borders of one axis, as Shares that may pass whole_way.
struct Crossings {
    std::int64_t next = std::numeric_limits<std::int64_t>::max();
    std::int64_t interval = 0;
    int direction = 0;
};

Crossings crossings(Length from, Length to, int cell, Length cell_size) {
    if (from == to) return {};
    const std::int64_t span = std::abs(to - from);
    const std::int64_t gap = to > from ? (cell + 1) * cell_size - from : from - cell * cell_size;
    return {gap * whole_way / span, std::int64_t{cell_size} * whole_way / span, to > from ? 1 : -1};
}

}  // namespace

Trace trace(const Map& map, Vec3 from, Vec3 to, Ratio cover_limit) {
    Cell cell = map.cell_at(from.xy());
    Crossings x = crossings(from.x, to.x, cell.column, map.cell_size());
    Crossings y = crossings(from.y, to.y, cell.row, map.cell_size());
    const std::int64_t span = distance(from.xy(), to.xy());
    Ratio cover = 0;
    for (Share enter = 0; map.contains(cell);) {
        const auto leave = narrow(std::min<std::int64_t>({x.next, y.next, whole_way}));
        const Vec3 exit = along(from, to, leave);
        const Length clearance = exit.z - map.ground_height(exit.xy());
        const TerrainKind& kind = kind_of(map.terrain(cell));
        if (kind.height > 0 && clearance < kind.height) {
            if (kind.sight_depth == 0) return {true, enter, cover};
            cover += scale((span * (leave - enter)) >> 30, one, kind.sight_depth);
            if (cover > cover_limit) return {true, enter, cover_limit};
        }
        if (clearance < 0) return {true, leave, cover};
        if (leave == whole_way) return {false, whole_way, cover};
        enter = leave;
        Crossings& axis = x.next < y.next ? x : y;
        (x.next < y.next ? cell.column : cell.row) += axis.direction;
        axis.next += axis.interval;
        if (!map.contains(cell)) return {true, enter, cover};
    }
    return {true, 0, cover};
}

bool in_sight(const Map& map, Vec3 eye, Vec3 target) {
    return !trace(map, eye, target, one).stopped;
}

}  // namespace ringfall
