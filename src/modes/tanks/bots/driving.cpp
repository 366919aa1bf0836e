#include "modes/tanks/bots/driving.hpp"

#include <bitset>

namespace ringfall::tanks {

Move toward(const Mover& mover, Vec2 goal, Move current) {
    const auto gain = [&](Move move) {
        const Area ahead = dot(goal - mover.position, step_of(move, 1));
        return 2 * ahead > mover.stride && mover.may_go(mover.position, move) ? ahead : 0;
    };
    return gain(current) > 0 ? current : std::ranges::max(all_moves, {}, gain);
}

Vec2 Wayfinder::first_corner(const Mover& mover, Vec2 field, Vec2 target) {
    if (mover.stride == 0) return mover.position;
    const Length hop =
        mover.stride * narrow(divide_up(std::max(field.x, field.y) / (side - 1) + 1, mover.stride));
    const Divider per_hop(hop);
    std::bitset<std::size_t{side} * side> seen;
    std::size_t count = 0;
    const auto add = [&](const Visit& visit) {
        const int index = per_hop(visit.place.y) * side + per_hop(visit.place.x);
        if (!seen[index]) queue_[count++] = visit;
        seen[index] = true;
    };

    add({mover.position, mover.position});
    Visit nearest = queue_[0];
    for (std::size_t next = 0; next < count && !within(nearest.place, target, hop); ++next) {
        const Visit from = queue_[next];
        if (distance_squared(from.place, target) < distance_squared(nearest.place, target))
            nearest = from;
        for (const Move move : directions) {
            if (!mover.walls->allow(from.place, mover.radius, move, hop)) continue;
            const Vec2 place = from.place + step_of(move, hop);
            const bool straight = next == 0 || move == from.leg;
            add(straight ? Visit{place, place, move} : Visit{place, from.corner});
        }
    }
    return nearest.corner;
}

}  // namespace ringfall::tanks
