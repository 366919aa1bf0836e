#include "engine/bots/roaming.hpp"

#include "engine/motion/starting_places.hpp"

namespace ringfall {

Vec2 random_goal(SmallModeMind& mind, const Scenario& scenario, Tick now) {
    if (now >= mind.goal_until) {
        mind.goal = random_place(*scenario.map, 0, mind.random);
        mind.goal_until = now + scenario.ticks(mind.random.between(seconds(1), seconds(4)));
    }
    return mind.goal;
}

std::optional<Vec2> next_waypoint(SmallModeMind& mind, std::span<const Vec2> points, Vec2 position,
                                  Length reach) {
    for (; mind.next_point < points.size(); ++mind.next_point) {
        if (!within(position, points[mind.next_point], reach)) return points[mind.next_point];
    }
    return std::nullopt;
}

}  // namespace ringfall
