#pragma once

#include <memory>

#include "modes/royale/perception/observation.hpp"

namespace ringfall {
class Match;
}

namespace ringfall::royale {

// Sight and hearing: decides whose bot must think, and what it may know. It only reads the match,
// and must be shown each tick of it once, from tick 0.
class Senses {
public:
    Senses(const Match& match, Seed seed);
    Senses(Senses&&) noexcept;
    Senses& operator=(Senses&&) noexcept;
    ~Senses();

    // The living agents that must think now, in the order of ids.
    std::span<const AgentId> wake(const Match& match);

    // For an agent that wake() named. The observation's lists keep their storage.
    void observe(const Match& match, AgentId agent, Observation& out);

    void attend(AgentId agent, const Attention& attention);

    // For a player that takes no notice of anything but its own orders and timer.
    void set_blind(AgentId agent, bool blind);

    void set_seats(std::span<const AgentId> seats, std::span<const AgentId> watchful);

    // From now on it is shown a copy of this match, restored from its state. A state does not say
    // what was just heard or felt, so that is noted here.
    void leave(const Match& match);

private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

}  // namespace ringfall::royale
