#pragma once

#include <optional>

#include "nav/hierarchy/near_ways.hpp"
#include "nav/nav_data.hpp"

namespace ringfall {

// The rest of a trip from gate to gate. It follows the coarsest field needed toward the goal, and
// then ever finer ones, so nothing is searched.
struct Course {
    bool finished = true;
    Cell goal;
    GateId at = no_gate;
    int level = 0;
    std::array<GateId, NavData::level_count> hubs{};
};

// Begins the way between two connected cells. The first stretch, or all of a very short way, goes
// into `cells`.
Course begin_course(const NavData& nav_data, NearWays& near, Cell from, Cell to,
                    std::vector<Cell>& cells);

// Appends the cells across one more block of an unfinished course.
void extend_course(const NavData& nav_data, Course& course, std::vector<Cell>& cells);

// The effort of the whole way that those two would give, in a few look-ups for each level.
Effort course_effort(const NavData& nav_data, NearWays& near, Cell from, Cell to);

}  // namespace ringfall
