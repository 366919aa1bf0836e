#pragma once

#include "core/sort.hpp"
#include "engine/control/controller.hpp"

namespace ringfall {

// Plays the commands that are handed to it: those of a caller of the API, of network clients, or of
// a replay.
class CommandQueue final : public Controller {
public:
    // For the next step.
    void push(const Command& command) { queue_.push_back(command); }

    void begin(const Match& /*match*/, Seed /*seed*/, Seats /*seats*/) override { queue_.clear(); }

    // Each agent's commands keep their order. Which agent was heard first makes no difference.
    void decide(const Match& /*match*/, std::vector<Command>& commands) override {
        sort_by(queue_, agent_of);
        commands.insert(commands.end(), queue_.begin(), queue_.end());
        queue_.clear();
    }

private:
    std::vector<Command> queue_;
};

}  // namespace ringfall
