#include "modes/pursuit/bots/flying.hpp"

namespace ringfall::pursuit {
namespace {

constexpr Angle radian = 10'430;

// `side` is 1 for a turn toward greater angles, and -1 for the other.
Vec2 turning_center(const Sighting& bird, int side, Length radius) {
    return bird.position + polar(bird.heading + side * quarter_turn, radius);
}

// Of a right triangle.
Length leg_beside(Area hypotenuse_squared, Length leg) {
    return narrow(square_root(std::max<Area>(0, hypotenuse_squared - square(leg))));
}

// Turns to the side `away` until the point lies on the other circle, and then follows that round.
// The two centres and the point form a triangle whose sides are known.
Approach loop_to(const Sighting& bird, Vec2 point, int away, Length radius) {
    const Vec2 from_center = point - turning_center(bird, away, radius);
    const Area far_squared = dot(from_center, from_center);
    const Length foot = narrow((3 * square(radius) + far_squared) / (Area{4} * radius));
    const Length height = leg_beside(far_squared, foot);
    const Angle start = bird.heading - away * quarter_turn;
    const Angle out = std::max(
        0, turn_between(0, away * (bearing(from_center) - start) + bearing({foot, height})));
    const Angle back = full_turn - bearing({2 * radius - foot, height});
    return {wrapped(bird.heading + away * quarter_turn),
            wrapped(bird.heading + away * (out - back)),
            time_to_cover(Area{radius} * (out + back) / radian, bird.speed), true};
}

}  // namespace

Seconds time_to_cover(Area way, Speed speed) {
    return narrow(std::min<Area>(way * one / std::max(speed, 1), longest_time));
}

Length turning_radius(const Sighting& bird) {
    return narrow(std::min<Area>(Area{bird.speed} * radian / bird.turn_rate, max_map_side));
}

Vec2 place_after(const Map& map, const Sighting& bird, Seconds time) {
    const auto on_axis = [time](Length start, Speed speed, Length size) {
        return narrow(std::clamp<Area>(start + Area{speed} * time / one, 0, size));
    };
    return {on_axis(bird.position.x, bird.velocity.x, map.size().x),
            on_axis(bird.position.y, bird.velocity.y, map.size().y)};
}

Approach approach(const Sighting& bird, Vec2 point, Length slack) {
    const Angle direct = bearing(point - bird.position);
    const Angle off = turn_between(bird.heading, direct);
    const Length radius = turning_radius(bird);
    const int side = off < 0 ? -1 : 1;
    const Vec2 from_center = point - turning_center(bird, side, radius);
    if (slack < radius && within({}, from_center, radius - slack - 1))
        return loop_to(bird, point, -side, radius);

    const Length straight = leg_beside(dot(from_center, from_center), radius);
    const Angle arrival = bearing(from_center) + side * bearing({straight, radius});
    // Rounding must not make a whole loop of a tiny turn.
    const Angle arc =
        std::abs(off) < full_turn / 256 ? std::abs(off) : wrapped(side * (arrival - bird.heading));
    return {direct, wrapped(arrival),
            time_to_cover(Area{radius} * arc / radian + straight, bird.speed)};
}

Interception intercept(const Map& map, const Sighting& eagle, const Sighting& chick, Length slack,
                       Seconds trust) {
    // Each round shrinks the error by the ratio of their speeds or more.
    Vec2 point = chick.position;
    for (int round = 0; round < 5; ++round) {
        const Seconds time = time_to_cover(distance(eagle.position, point), eagle.speed);
        point = place_after(map, chick, std::min(time, trust));
    }
    return {point, approach(eagle, point, slack)};
}

}  // namespace ringfall::pursuit
