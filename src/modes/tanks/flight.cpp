#include "modes/tanks/flight.hpp"

namespace ringfall::tanks {
namespace {

Length longer_side(Vec2 v) {
    return std::max(std::abs(v.x), std::abs(v.y));
}

}  // namespace

Bullet with_flight(Bullet bullet, const Walls& walls, std::int32_t tick_rate) {
    const Vec2 step = scale(bullet.velocity, 1, tick_rate);
    bullet.stop = bullet.origin;
    bullet.life = INT32_MAX;
    if (step == Vec2{}) return bullet;
    const Length enough = longer_side(walls.map().size()) / longer_side(step) + 1;
    bullet.stop =
        walls.line_of_fire(bullet.origin, bullet.origin + Vec2{step.x * enough, step.y * enough});
    const Length flown = longer_side(bullet.stop - bullet.origin);
    bullet.life = std::max(1, narrow(divide_up(flown, longer_side(step))));
    return bullet;
}

Share entry(Vec2 from, Vec2 to, Length reach) {
    const auto on_axis = [reach](Length start, Length end) {
        const Area outside = std::abs(start) - reach;
        return outside <= 0 ? 0 : narrow(outside * whole_way / std::abs(end - start));
    };
    return std::max(on_axis(from.x, to.x), on_axis(from.y, to.y));
}

}  // namespace ringfall::tanks
