#pragma once

#include <span>
#include <vector>

#include "engine/state/match.hpp"

namespace ringfall {

// Some agents of a match, as places that a controller plays. They are in the order of ids.
using Seats = std::span<const AgentId>;

// Gives the commands of some seats: built-in bots, other programs, or whoever fills a queue.
class Controller {
public:
    virtual ~Controller() = default;

    // Forgets the last match, and takes these seats of one that may be at any tick.
    virtual void begin(const Match& match, Seed seed, Seats seats) = 0;

    // Adds its commands for the next step. It is called exactly once before each step, even if
    // other commands are played instead, because a controller remembers what it has seen.
    virtual void decide(const Match& match, std::vector<Command>& commands) = 0;

    // The match is over.
    virtual void end(const Match& /*match*/) {}
};

}  // namespace ringfall
