#pragma once

#include "modes/modes.hpp"

// Bots that are not built in. The built-in bot of a guest's agent still thinks, so that it can take
// over in a fork, but its commands are dropped.

namespace ringfall {

// One thread reuses it from match to match.
class ExternalBot {
public:
    virtual ~ExternalBot() = default;

    // The seed is for its own choices, and tells nothing of the match's.
    virtual void begin(Tick tick, Seed seed) = 0;

    // Adds the agent's commands, and returns the tick of its next thought.
    virtual Tick think(Tick tick, AgentId agent, const ObservationRows& observation,
                       std::vector<Command>& commands) = 0;

    virtual void end(const Match& match) = 0;
};

struct Seat {
    std::string name;
    std::vector<AgentId> agents;
};

// Which guest drives which agents.
struct Seating {
    std::vector<Seat> seats;
    std::map<AgentId, std::size_t> seat_of;

    std::vector<AgentId> agents() const;
    bool is_a_guests(const Command& command) const { return seat_of.contains(command.values[0]); }
    void drop_guests_commands(std::vector<Command>& commands) const;
};

// Asks the guests of a seating for their agents' commands.
class Host {
public:
    // One guest for each seat. The mode and the seating must outlive it.
    Host(const Mode& mode, const Seating& seating, std::vector<std::unique_ptr<ExternalBot>> guests)
        : mode_(&mode), seating_(&seating), guests_(std::move(guests)) {}

    const Seating& seating() const { return *seating_; }

    // At any tick.
    void begin(const Match& match, Seed seed);

    // Once before each step.
    void decide(const Match& match, std::vector<Command>& commands);

    void end(const Match& match);

private:
    const Mode* mode_;
    const Seating* seating_;
    std::vector<std::unique_ptr<ExternalBot>> guests_;
    std::unique_ptr<Perception> perception_;
};

// The built-in bots, with the guests in their seats. They cannot adopt() another bot config.
std::unique_ptr<Bots> with_guests(std::unique_ptr<Bots> own, Host host);

}  // namespace ringfall
