#pragma once

#include "engine/small_mode/rows.hpp"

// Pellets are eaten too often to be events: the table "players" counts them.

namespace ringfall::cells {

// One cell of the victim's. With its last, "kill" follows.
struct Eaten {
    static constexpr std::string_view name = "eat";
    AgentId agent = none;
    AgentId victim = none;
    Vec2 position;
    Length radius = 0;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.agent("victim", victim);
        f.add("position", position);
        f.add("radius", radius, Unit::length);
    }
};

// The cell is as it was before it divided, or after it merged.
struct Reshaped {
    AgentId agent = none;
    Id cell = none;
    Vec2 position;
    Length radius = 0;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("cell", cell, Unit::id);
        f.add("position", position);
        f.add("radius", radius, Unit::length);
    }
};

struct Halved : Reshaped {
    static constexpr std::string_view name = "split";
};

struct Burst : Reshaped {
    static constexpr std::string_view name = "burst";
};

struct Merged : Reshaped {
    static constexpr std::string_view name = "merge";
};

using Events = SmallModeEvents<Eaten, Halved, Burst, Merged>;

}  // namespace ringfall::cells
