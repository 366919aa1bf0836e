#include "map/ground_hit.hpp"

namespace ringfall {
namespace {

// Narrows a span that starts at or above the surface and ends below it to about a millimetre.
Share crossing_in(const Map& map, const Ray& ray, Span part, Length lift) {
    const std::int64_t run =
        Area{ray.x.span} + ray.y.span + std::abs(ray.height_at(whole_way) - ray.height_at(0));
    for (std::int64_t left = (run * (part.leave - part.enter)) >> 30; left > 10; left /= 2) {
        const Share middle = part.enter + (part.leave - part.enter) / 2;
        (clearance_at(map, ray, middle) < lift ? part.leave : part.enter) = middle;
    }
    return part.enter;
}

// Between four cell centres the clearance is a parabola, which three values fix. Returns the
// place of its lowest point, or of the span's start if that is not in between.
Share lowest_point(Span part, std::int64_t first, std::int64_t middle, std::int64_t last) {
    const std::int64_t bend = 4 * (first - 2 * middle + last);
    const std::int64_t fall = 3 * first - 4 * middle + last;
    if (fall <= 0 || fall >= bend) return part.enter;
    return part.enter + narrow((((fall << 20) / bend) * (part.leave - part.enter)) >> 20);
}

}  // namespace

Share first_below(const Map& map, const Ray& ray, Span part, Length lift, const Slab& slab) {
    std::int64_t first = clearance_at(map, ray, part.enter);
    if (first < lift) return part.enter;

    // The squares of this walk have cell centres for corners.
    const Length half = map.cell_size() / 2;
    const Vec2 start = ray.point_at(part.enter);
    const Cell cell = map.cell_at(start);
    const Vec2 inside = start - map.corner_of(cell);
    const Cell square{cell.column - (inside.x < half ? 1 : 0),
                      cell.row - (inside.y < half ? 1 : 0)};
    GridWalk walk(ray, square, map.cell_size(), half);
    for (Share enter = part.enter; enter < part.leave; walk.advance()) {
        const Share leave = std::clamp(walk.exit(), enter, part.leave);
        const std::int64_t last = clearance_at(map, ray, leave);
        if (last < lift) return crossing_in(map, ray, {enter, leave}, lift);
        // No parabola within the slab sags by more than half of its thickness.
        if (std::min(first, last) - lift < slab.thickness / 2) {
            const std::int64_t middle = clearance_at(map, ray, enter + (leave - enter) / 2);
            const Share lowest = lowest_point({enter, leave}, first, middle, last);
            if (lowest != enter && clearance_at(map, ray, lowest) < lift) {
                return crossing_in(map, ray, {enter, lowest}, lift);
            }
        }
        enter = leave;
        first = last;
    }
    return Ray::never;
}

}  // namespace ringfall
