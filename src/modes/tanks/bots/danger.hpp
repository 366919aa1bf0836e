#pragma once

#include "modes/tanks/flight.hpp"
#include "modes/tanks/walls.hpp"

namespace ringfall::tanks {

// A bullet that could hurt the tank. Their centres must keep `reach` apart on one axis.
struct Threat {
    Flight flight;
    Length reach = 0;
};

// The tank that dodges.
struct Mover {
    const Walls* walls = nullptr;
    Vec2 position;
    Length radius = 0;
    Length stride = 0;

    bool may_go(Vec2 from, Move move) const { return walls->allow(from, radius, move, stride); }
};

// Whether the bullet, from `now` ticks on until `end`, hits a tank that stands at `place`.
inline bool sweeps(const Threat& threat, Vec2 place, Tick now, Tick end) {
    const Flight& flight = threat.flight;
    return now < flight.ticks &&
           crosses(flight.after(now) - place, flight.after(end) - place, threat.reach);
}

// For a bullet that sweeps the place: how many ticks after `now` the tank can stand there unhurt.
Tick ticks_until_hit(const Threat& threat, Vec2 place, Tick now, Tick end);

// For a bullet that sweeps the place: whether every straight run from there ends in a hit.
bool inescapable(const Threat& threat, const Mover& mover, Vec2 place, Tick now, Tick end);

}  // namespace ringfall::tanks
