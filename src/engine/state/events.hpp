#pragma once

#include "engine/state/fields.hpp"

// What the events of all modes share. Tools find events and their fields by name, so every mode's
// "kill" has `victim`, `killer`, `cause`, `distance` and `position`, beside fields of its own.

namespace ringfall {

// The fields of an event that says no more than who, and where.
struct AgentAt {
    AgentId agent = none;
    Vec2 position;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("position", position);
    }
};

// At tick 0, and again for an agent who returns to the match.
struct Spawn : AgentAt {
    static constexpr std::string_view name = "spawn";
};

}  // namespace ringfall
