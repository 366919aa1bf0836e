#pragma once

#include "modes/cells/state/rows.hpp"

namespace ringfall::cells {

struct Sighting {
    static constexpr std::string_view name = "sighting";
    Id id = none;
    AgentId owner = none;
    Vec2 position;
    Length radius = 0;
    Vec2 step;  // its latest

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.agent("owner", owner);
        f.add("position", position);
        f.add("radius", radius, Unit::length);
        f.add("step", step);
    }
};

// All that an agent knows at a tick, beside the scenario. Cells are in the order of their ids.
// Pellets and viruses are in no order that a bot may depend on.
struct Observation {
    Tick tick = 0;
    Player self;
    Sighting largest;  // of its own
    std::vector<Sighting> own;
    std::vector<Sighting> mates;    // wherever they are
    std::vector<Sighting> enemies;  // with any part in sight
    std::vector<Vec2> pellets;
    std::vector<Vec2> viruses;
};

}  // namespace ringfall::cells
