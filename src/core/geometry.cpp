#include "core/geometry.hpp"

#include <algorithm>

namespace ringfall {
namespace {

// The floor of the root, for 0 <= value < 2^124.
std::int64_t wide_square_root(Wide value) {
    int shift = 0;
    while ((value >> (2 * shift)) >= (Wide{1} << 61)) shift += 4;
    if (shift == 0) return square_root(static_cast<std::int64_t>(value));
    // Newton's method falls to the root from any guess above it.
    Wide root = Wide{square_root(static_cast<std::int64_t>(value >> (2 * shift))) + 1} << shift;
    while (root * root > value) root = (root + value / root) / 2;
    return static_cast<std::int64_t>(root);
}

// The part of [enter, leave], in steps of 1/total, that lies on the segment.
std::optional<Span> on_segment(std::int64_t enter, std::int64_t leave, std::int64_t total) {
    if (leave < 0 || enter > total) return std::nullopt;
    const auto share = [total](std::int64_t part) {
        return static_cast<Share>(Wide{std::clamp<std::int64_t>(part, 0, total)} * whole_way /
                                  total);
    };
    return Span{share(enter), share(leave)};
}

std::optional<Span> clip_heights(Length from, Length to, Length low, Length high) {
    if (from < to) return on_segment(low - from, high - from, to - from);
    if (from > to) return on_segment(from - high, from - low, from - to);
    if (from < low || from > high) return std::nullopt;
    return Span{0, whole_way};
}

}  // namespace

Vec2 clamp_into(const Circle& circle, Vec2 point) {
    if (contains(circle, point)) return point;
    // Dividing by more than the true length, toward zero, keeps the result inside.
    const Vec2 offset = point - circle.center;
    const Area reach = length(offset) + 1;
    return circle.center + Vec2{narrow(Area{offset.x} * circle.radius / reach),
                                narrow(Area{offset.y} * circle.radius / reach)};
}

Circle blend(const Circle& from, const Circle& to, std::int64_t done, std::int64_t total) {
    if (done >= total) return to;
    if (done <= 0) return from;
    return {from.center + scale(to.center - from.center, done, total),
            from.radius + scale(to.radius - from.radius, done, total)};
}

std::optional<Span> clip(Vec2 from, Vec2 to, const Circle& circle) {
    const Vec2 path = to - from;
    const Area path_squared = dot(path, path);
    if (path_squared == 0) {
        if (!contains(circle, from)) return std::nullopt;
        return Span{0, whole_way};
    }
    const Vec2 offset = circle.center - from;
    const Wide aside = cross(path, offset);
    const Wide discriminant = Wide{square(circle.radius)} * path_squared - aside * aside;
    if (discriminant < 0) return std::nullopt;
    const Area nearest = dot(path, offset);
    const Area half_chord = wide_square_root(discriminant);
    return on_segment(nearest - half_chord, nearest + half_chord, path_squared);
}

Share share_inside(Vec2 from, Vec2 to, const Circle& circle) {
    const std::optional<Span> inside = clip(from, to, circle);
    return inside ? inside->leave - inside->enter : 0;
}

std::optional<Share> sweep(Vec3 from, Vec3 to, const Cylinder& cylinder) {
    const auto around = clip(from.xy(), to.xy(), {cylinder.base.xy(), cylinder.radius});
    if (!around) return std::nullopt;
    const auto level =
        clip_heights(from.z, to.z, cylinder.base.z, cylinder.base.z + cylinder.height);
    if (!level) return std::nullopt;
    const Share enter = std::max(around->enter, level->enter);
    if (enter > std::min(around->leave, level->leave)) return std::nullopt;
    return enter;
}

bool near_segment(Vec2 point, Vec2 from, Vec2 to, Length reach) {
    const Vec2 line = to - from;
    const Area ahead = dot(point - from, line);
    if (ahead <= 0) return within(point, from, reach);
    if (ahead >= dot(line, line)) return within(point, to, reach);
    const Wide aside = cross(line, point - from);
    return aside * aside <= Wide{square(reach)} * dot(line, line);
}

bool runs_into(const Box& box, Vec2 from, Vec2 to, Length radius) {
    // The distance to a box is convex along a line: if it does not fall at first, it never does.
    if (dot(to - from, box.nearest(from) - from) <= 0) return false;
    if (within(to, box.nearest(to), radius)) return true;
    int on_left = 0;
    for (const Vec2 corner :
         {box.low, box.high, Vec2{box.low.x, box.high.y}, Vec2{box.high.x, box.low.y}}) {
        if (near_segment(corner, from, to, radius)) return true;
        on_left += cross(to - from, corner - from) < 0 ? 1 : 0;
    }
    return on_left % 4 != 0 && std::max(from.x, to.x) >= box.low.x &&
           std::min(from.x, to.x) <= box.high.x && std::max(from.y, to.y) >= box.low.y &&
           std::min(from.y, to.y) <= box.high.y;
}

}  // namespace ringfall
