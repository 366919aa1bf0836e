#pragma once

#include "engine/scenario/keys.hpp"

namespace ringfall::cells {

// What each thing adds to a direction's score, over its distance from the probe plus 1.
struct Greed {
    Ratio radii_ahead = 5 * one;
    std::int32_t food = 50;
    std::int32_t prey = 500;
    std::int32_t predator = -1000;
    std::int32_t off_map = -2000;  // at any distance
};

struct Skills {
    bool splits = true;
    bool minds_viruses = true;
    bool flanks = true;
};

struct Choice {
    enum class Name { greedy, hunter, idle, random, waypoints };
    static constexpr std::array<std::string_view, 5> names{"greedy", "hunter", "idle", "random",
                                                           "waypoints"};
    Name name = Name::greedy;
    std::vector<Vec2> points;
    Seconds reaction = milliseconds(250);
    Greed greed;
    Skills skills;

    Keys parameters();
};

}  // namespace ringfall::cells
