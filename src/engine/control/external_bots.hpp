#pragma once

#include <map>

#include "engine/mode.hpp"

namespace ringfall {

// An agent that must think at this tick.
struct ExternalThought {
    AgentId agent = none;
    ObservationRows observation;
    Tick next = 0;  // of its next thought; the bot sets it
};

// A bot that is not built in. One thread reuses it from match to match.
class ExternalBot {
public:
    virtual ~ExternalBot() = default;

    // The seed is for its own choices, and tells nothing of the match's.
    virtual void begin(Tick tick, Seed seed) = 0;

    // Adds the commands of those of its agents who must think. It is called before every step, even
    // if none must, so that it misses no event.
    virtual void think(const Match& match, std::span<ExternalThought> thoughts,
                       std::vector<Command>& commands) = 0;

    virtual void end(const Match& match) = 0;
};

// An entry of bots.external.
struct ExternalBotSpec {
    std::string name;
    std::vector<AgentId> agents;
};

// Who plays each seat of a scenario.
struct Seating {
    std::vector<AgentId> built_in_seats;
    std::vector<AgentId> external_seats;
    std::vector<ExternalBotSpec> external_bots;
    std::map<AgentId, std::size_t> external_bot_of;
};

// Shows each external bot what its agents observe, and asks it for their commands.
class ExternalBots final : public Controller {
public:
    // One bot for each of the seating's. The mode and the seating must outlive it.
    ExternalBots(const Mode& mode, const Seating& seating,
                 std::vector<std::unique_ptr<ExternalBot>> bots)
        : mode_(&mode), seating_(&seating), bots_(std::move(bots)) {}

    void begin(const Match& match, Seed seed, Seats seats) override;
    void decide(const Match& match, std::vector<Command>& commands) override;
    void end(const Match& match) override;

private:
    const Mode* mode_;
    const Seating* seating_;
    std::vector<std::unique_ptr<ExternalBot>> bots_;
    std::unique_ptr<Perception> perception_;
};

}  // namespace ringfall
