#pragma once

#include "modes/cells/state/commands.hpp"
#include "modes/cells/state/world.hpp"
#include "support/test_match.hpp"

namespace testing {

// A match of `cells` on 1,000 by 1,000.
class Dish : public TestMatch<ringfall::cells::Commands, ringfall::cells::Events> {
public:
    // The scenario's other keys, without their braces.
    explicit Dish(const std::string& keys, ringfall::Seed seed = 1)
        : TestMatch(R"({"mode": "cells", "map": {"size": [1000, 1000]}, )" + keys + "}", seed),
          world(static_cast<ringfall::cells::World&>(match())) {}

    double radius(ringfall::AgentId agent) const { return real(world.players[agent].radius); }
    ringfall::Vec2 position(ringfall::AgentId agent) const { return (*this)[agent].position; }
    std::size_t cells(ringfall::AgentId agent) const { return world.cells_of(agent).size(); }

    ringfall::cells::World& world;
};

}  // namespace testing
