#include "map/ground_hit.hpp"

namespace ringfall {
namespace {

// Between four cell centres the clearance is a parabola, which three values fix. Returns the
// place of its lowest point, or of the span's start if that is not in between.
Share lowest_point(Span part, std::int64_t first, std::int64_t middle, std::int64_t last) {
    const std::int64_t bend = 4 * (first - 2 * middle + last);
    const std::int64_t fall = 3 * first - 4 * middle + last;
    if (fall <= 0 || fall >= bend) return part.enter;
    return part.enter + narrow((((fall << 20) / bend) * (part.leave - part.enter)) >> 20);
}

}  // namespace

Span first_dip(const Map& map, const Ray& ray, Span part, Length lift, const Slab& slab) {
    std::int64_t first = clearance_at(map, ray, part.enter);
    if (first < lift) return {part.enter, part.enter};

    // The squares of this walk have cell centres for corners.
    const Length half = map.cell_size() / 2;
    const Vec2 start = ray.at(part.enter).xy();
    const Cell cell = map.cell_at(start);
    const Vec2 inside = start - map.corner_of(cell);
    const Cell square{cell.column - (inside.x < half ? 1 : 0),
                      cell.row - (inside.y < half ? 1 : 0)};
    GridWalk walk(ray, square, map.cell_size(), half);
    for (Share enter = part.enter; enter < part.leave; walk.advance()) {
        const Share leave = std::clamp(walk.exit(), enter, part.leave);
        const std::int64_t last = clearance_at(map, ray, leave);
        if (last < lift) return {enter, leave};
        // No parabola within the slab sags by more than half of its thickness.
        if (std::min(first, last) - lift < slab.thickness / 2) {
            const std::int64_t middle = clearance_at(map, ray, enter + (leave - enter) / 2);
            const Share lowest = lowest_point({enter, leave}, first, middle, last);
            if (lowest != enter && clearance_at(map, ray, lowest) < lift) return {enter, lowest};
        }
        enter = leave;
        first = last;
    }
    return {Ray::never, Ray::never};
}

Share crossing_in(const Map& map, const Ray& ray, Span dip, Length lift) {
    for (Area left = (ray.extent() * (dip.leave - dip.enter)) >> 30; left > 10; left /= 2) {
        const Share middle = dip.enter + (dip.leave - dip.enter) / 2;
        (clearance_at(map, ray, middle) < lift ? dip.leave : dip.enter) = middle;
    }
    return dip.enter;
}

}  // namespace ringfall
