#pragma once

#include "map/map.hpp"
#include "modes/pursuit/observation.hpp"

// How long birds take to get somewhere, and which way they set out.

namespace ringfall::pursuit {

// Every time is cut off here, so that sums of a few cannot overflow.
inline constexpr Seconds longest_time = seconds(10'000);

Seconds time_to_cover(Area way, Speed speed);

Length turning_radius(const Sighting& bird);

// Where the bird will be if it goes on as it does.
Vec2 place_after(const Map& map, const Sighting& bird, Seconds time);

// A turn at the full rate, and then a straight line or, if it `turns_away`, the opposite turn.
struct Approach {
    Angle course = 0;   // to steer now
    Angle arrival = 0;  // the heading at the end
    Seconds time = 0;
    bool turns_away = false;
};

// The way to within `slack` of a point. One deeper than that inside the turning circle would be
// orbited for ever, so the bird first turns away from it.
Approach approach(const Sighting& bird, Vec2 point, Length slack = 0);

struct Interception {
    Vec2 point;
    Approach way;
};

// Where an eagle meets a chick that goes on as it does, for no more than `trust`.
Interception intercept(const Map& map, const Sighting& eagle, const Sighting& chick, Length slack,
                       Seconds trust = longest_time);

// Control is the Voronoi partition weighted by speed: a place belongs to whoever gets there first.
// Between two birds its border is an Apollonius circle around the slower, not their bisector.
inline bool controls(const Sighting& bird, const Sighting& rival, Vec2 place) {
    return Wide{distance_squared(bird.position, place)} * square(rival.speed) <
           Wide{distance_squared(rival.position, place)} * square(bird.speed);
}

}  // namespace ringfall::pursuit
