#pragma once

#include <memory>

#include "engine/control/controller.hpp"
#include "engine/control/reason.hpp"
#include "engine/scenario/scenario.hpp"

namespace ringfall {

class Level;
class BotConfig;
struct PolicySource;

// The built-in bots of one match at a time. One thread reuses them from match to match.
class Bots : public Controller {
public:
    // Plays on in these seats, memories kept, under another config of the same roster and map, and
    // perhaps from another seed. From now on decide() is given a match of that config's scenario,
    // which was restored from `played`.
    virtual void adopt(const Match& played, const BotConfig& config, std::optional<Seed> seed,
                       Seats seats) = 0;

    // The same bots with the same memories. They must adopt() before they play a copy of the match.
    virtual std::unique_ptr<Bots> copy() const = 0;

    // From now on, each bot that thinks leaves its reason in this list, at its agent's id.
    virtual void explain_in(std::span<Reason> reasons) { reasons_ = reasons; }

protected:
    // A reason that takes work to find is found only if this holds.
    bool explains() const { return !reasons_.empty(); }

    void explain(AgentId agent, Reason reason) {
        if (explains()) reasons_[agent] = reason;
    }

private:
    std::span<Reason> reasons_;
};

// Every name and skill that an agent's bot can have, in any seed.
struct BotVariety {
    std::vector<std::string> names;
    std::vector<std::string> skills;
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

    // After resolve(), in a config that has trained policies. Faults are KeyErrors.
    virtual void load_policies(const Scenario& /*scenario*/, const Level& /*level*/,
                               const PolicySource& /*source*/) {}

    // A short name for what drives this agent in a seed's match, to group results by.
    virtual std::string describe(AgentId agent, Seed seed) const = 0;

    // The same for its level of skill; empty if it has none.
    virtual std::string skill_of(AgentId /*agent*/, Seed /*seed*/) const { return {}; }

    // A config that draws either from the seed must list what it draws from.
    virtual BotVariety variety(AgentId agent) const { return {{describe(agent, 0)}}; }

    // Raised when the bots would give other commands.
    virtual std::int32_t revision() const { return 1; }

    virtual std::unique_ptr<Bots> make_bots() const = 0;
};

// Makes the empty config of a mode's bots. Code below the bots is handed one of these, or null to
// do without bots.
using BotCatalog = std::unique_ptr<BotConfig> (*)(std::string_view mode);

}  // namespace ringfall
