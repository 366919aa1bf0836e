#pragma once

#include "engine/scenario/scenario.hpp"

// Where the small modes' `random` and `waypoints` bots want to go. How to get there is the mode's.

namespace ringfall {

struct SmallModeMind {
    Random random;
    std::size_t next_point = 0;
    Vec2 goal;  // of random_goal()
    Tick goal_until = 0;
};

// A place on the mainland, drawn anew every 1 to 4 s.
Vec2 random_goal(SmallModeMind& mind, const Scenario& scenario, Tick now);

// The first point that has not yet been within `reach`; nothing after the last.
std::optional<Vec2> next_waypoint(SmallModeMind& mind, std::span<const Vec2> points, Vec2 position,
                                  Length reach);

}  // namespace ringfall
