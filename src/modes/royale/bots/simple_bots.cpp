#include "modes/royale/bots/simple_bots.hpp"

#include "modes/royale/bots/tactics/walking.hpp"

namespace ringfall::royale {

void wander(Turn& turn) {
    turn.reason = random_reason;
    Random& random = turn.mind.random;
    const Angle direction = random.below(full_turn);
    if (turn.self().status == Status::aboard && random.chance(percent(10))) turn.order(Jump{});
    turn.order(Head{.direction = direction});
    if (turn.self().weapon != none && random.chance(percent(25)))
        turn.order(Fire{.yaw = direction, .shots = 3});
    turn.wake_in(random.between(seconds(1), seconds(4)));
}

void visit_points(Turn& turn, std::span<const Vec2> points, bool routed) {
    turn.reason = waypoints_reason;
    std::size_t& next = turn.mind.next_point;
    if (turn.self().status == Status::aboard || turn.self().status == Status::falling) return;
    if (routed) {
        for (; next < points.size() && !walk_to(turn, points[next], Gait::run); ++next) {
            if (has_given_up(turn.mind.walk)) return turn.wake_in(seconds(1));
        }
    } else if (turn.self().moving == 0 && next < points.size()) {
        step_to(turn, points[next++], Gait::run);
    }
}

}  // namespace ringfall::royale
