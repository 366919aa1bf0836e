#include "bots/pursuit/flying.hpp"

namespace ringfall::pursuit {
namespace {

constexpr Angle radian = 10'430;

// `side` is 1 for a turn toward greater angles, and -1 for the other.
Vec2 turning_center(const Sighting& bird, int side, Length radius) {
    return bird.position + polar(bird.heading + side * quarter_turn, radius);
}

}  // namespace

Seconds time_to_cover(Area way, Speed speed) {
    return narrow(std::min<Area>(way * one / std::max(speed, 1), an_age));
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
    int side = off < 0 ? -1 : 1;
    Vec2 from_center = point - turning_center(bird, side, radius);
    const bool too_tight = slack < radius && within({}, from_center, radius - slack - 1);
    if (too_tight) {
        side = -side;
        from_center = point - turning_center(bird, side, radius);
    }
    const Length straight =
        narrow(square_root(std::max<Area>(0, dot(from_center, from_center) - square(radius))));
    const Angle arrival = bearing(from_center) + side * bearing({straight, radius});
    Angle arc = wrapped(side * (arrival - bird.heading));
    if (std::abs(off) < full_turn / 256 && !too_tight) arc = std::abs(off);  // not a whole loop
    return {too_tight ? wrapped(bird.heading + side * quarter_turn) : direct, wrapped(arrival),
            time_to_cover(Area{radius} * arc / radian + straight, bird.speed), too_tight};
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
