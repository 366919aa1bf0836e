#include "modes/tanks/bots/danger.hpp"

namespace ringfall::tanks {
namespace {

bool outruns(const Threat& threat, const Mover& mover, Vec2 place, Move move, Tick now, Tick end) {
    const Flight& flight = threat.flight;
    for (Tick tick = now; tick < end && sweeps(threat, place, tick, end); ++tick) {
        const Vec2 next = place + step_of(move, mover.stride);
        if (crosses(flight.after(tick) - place, flight.after(tick + 1) - next, threat.reach) ||
            !mover.may_go(place, move)) {
            return false;
        }
        place = next;
    }
    return true;
}

}  // namespace

Tick ticks_until_hit(const Threat& threat, Vec2 place, Tick now, Tick end) {
    const Flight& flight = threat.flight;
    const std::int64_t ticks = std::min(end, flight.ticks) - now;
    return narrow(ticks *
                  entry(flight.after(now) - place, flight.after(end) - place, threat.reach) /
                  whole_way);
}

bool inescapable(const Threat& threat, const Mover& mover, Vec2 place, Tick now, Tick end) {
    return std::ranges::none_of(
        directions, [&](Move move) { return outruns(threat, mover, place, move, now, end); });
}

}  // namespace ringfall::tanks
