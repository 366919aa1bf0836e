#pragma once

#include "core/angle.hpp"
#include "engine/state/record.hpp"

namespace ringfall::cells {

// The first three are standing orders: each holds until the next.

struct Halt {
    static constexpr std::string_view name = "halt";
    AgentId agent = none;

    void declare(Fields& f) const { f.agent("agent", agent); }
};

struct Move {
    static constexpr std::string_view name = "move";
    AgentId agent = none;
    Vec2 target;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("target", target);
    }
};

struct Steer {
    static constexpr std::string_view name = "steer";
    AgentId agent = none;
    Angle heading = 0;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("heading", heading, Unit::angle);
    }
};

// Each cell that is large enough throws half of itself this way.
struct Split {
    static constexpr std::string_view name = "split";
    AgentId agent = none;
    Angle heading = 0;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("heading", heading, Unit::angle);
    }
};

using Commands = Kinds<Halt, Move, Steer, Split>;

}  // namespace ringfall::cells
