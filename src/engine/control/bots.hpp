#pragma once

#include <memory>

#include "engine/scenario/scenario.hpp"
#include "engine/state/record.hpp"

namespace ringfall {

class Level;
class BotConfig;

// The bots of all agents of one match at a time. One thread reuses it from match to match.
class Bots {
public:
    virtual ~Bots() = default;

    // Forgets the last match. The new one is at tick 0.
    virtual void begin(const Match& match, Seed seed) = 0;

    // Adds the commands for the match's next step. Call it exactly once before each step, even
    // if other commands are played instead: bots remember what they have seen.
    virtual void decide(const Match& match, std::vector<Command>& commands) = 0;

    // The match is over.
    virtual void end(const Match& /*match*/) {}

    // Plays on, memories kept, under another bot config of the same roster and map, and perhaps
    // from another seed. From now on decide() is given a match of that bot config's scenario, which
    // was restored from `played`.
    virtual void adopt(const Match& played, const BotConfig& bot_config,
                       std::optional<Seed> seed) = 0;
};

// The bots' part of a scenario: the key "bots", and "bot" in each entry of "agents". No rule
// reads it, so a replay verifies without it.
class BotConfig {
public:
    virtual ~BotConfig() = default;

    virtual Keys keys() = 0;

    // Valid until the next call.
    virtual Slot bot_slot(std::size_t group) = 0;

    // After the scenario is resolved. Both must outlive the bot config. Faults are KeyErrors.
    virtual void resolve(const Scenario& scenario, const Level& level) = 0;

    // A short name for what drives this agent in a seed's match, to group results by.
    virtual std::string describe(AgentId agent, Seed seed) const = 0;

    virtual std::unique_ptr<Bots> make_bots() const = 0;
};

}  // namespace ringfall
