#pragma once

#include "sim/cells/commands.hpp"
#include "sim/cells/world.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace testing {

// A match of `cells` on 1,000 by 1,000 m, whose invariants are checked after every step.
class Dish {
public:
    // The scenario's other keys, without their braces.
    explicit Dish(const std::string& keys, ringfall::Seed seed = 1)
        : game(game_from(R"({"mode": "cells", "map": {"size": [1000, 1000]}, )" + keys + "}")),
          match(start_match(game->scenario, seed)),
          world(static_cast<ringfall::cells::World&>(*match)),
          bots_(game->lineup->make_bots()) {
        bots_->begin(*match, seed);
    }

    // For the next step.
    template <class Command>
    void order(const Command& command) {
        commands_.push_back(ringfall::cells::Commands::pack(command));
    }

    void run(ringfall::Tick ticks) {
        for (; ticks > 0 && !match->over(); --ticks) {
            match->step(commands_);
            commands_.clear();
            for (const ringfall::Event& event : match->events())
                ++events[game->scenario.schema.events[event.kind].name];
            if (const auto broken = match->broken_invariant()) FAIL(*broken);
        }
    }

    void let_bots_play(ringfall::Tick ticks) {
        for (; ticks > 0 && !match->over(); --ticks) {
            bots_->decide(*match, commands_);
            run(1);
        }
    }

    double radius(ringfall::AgentId agent) const { return real(world.players[agent].radius); }
    ringfall::Vec2 position(ringfall::AgentId agent) const {
        return match->summary(agent).position;
    }
    std::size_t cells(ringfall::AgentId agent) const { return world.cells_of(agent).size(); }

    ringfall::GamePtr game;
    std::unique_ptr<ringfall::Match> match;
    ringfall::cells::World& world;
    std::map<std::string, int> events;  // so far, by kind

private:
    std::unique_ptr<ringfall::Bots> bots_;
    std::vector<ringfall::Command> commands_;
};

}  // namespace testing
