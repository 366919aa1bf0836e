#pragma once

#include "engine/bots/learning/network.hpp"
#include "engine/control/bots.hpp"

// The bots "policy" and "learned", which any mode gains by having an encoder.

namespace ringfall {

// Which entries of "agents" a policy plays, and with what.
class PolicyConfig {
public:
    // The mode's slot for an entry's bot, with the two further names. To the mode's own config, an
    // entry that has one of them is idle.
    Slot extend(std::size_t group, const Slot& own);

    // Reads the policies and fits them to the scenario. Faults are KeyErrors.
    void load(const Scenario& scenario, const Level& level, EncoderFactory make_encoder,
              const PolicySource& source);

    // Null unless a policy plays the agent.
    const Network* network_of(AgentId agent) const;
    std::string describe(AgentId agent) const;

    const Encoder& encoder() const { return *encoder_; }

private:
    enum class Kind { policy, learned, other };

    struct Choice {
        Kind kind = Kind::other;
        std::optional<std::string> label;
        std::optional<std::string> file;
        std::optional<std::string> hash;
        std::optional<Policy> written;  // in the scenario, so that a replay needs no other file
        std::optional<Network> network;
    };

    Keys keys_of_choice(std::size_t group, Keys own);
    Policy policy_for(Choice& choice, std::string_view role, const std::string& path,
                      const PolicySource& source) const;

    std::vector<std::string_view> names_;
    std::vector<Choice> choices_;
    const Scenario* scenario_ = nullptr;
    std::unique_ptr<Encoder> encoder_;
};

// A BotConfig that has policies.
class HasPolicies {
public:
    virtual ~HasPolicies() = default;

    const PolicyConfig& policies() const { return policies_; }
    virtual EncoderFactory encoder_factory() const = 0;

protected:
    PolicyConfig policies_;
};

// Plays the seats that have a policy, and leaves the others to the mode's own bots.
std::unique_ptr<Bots> with_policy_bots(std::unique_ptr<Bots> own, const PolicyConfig& policies);

// A mode's BotConfig with policies added.
template <class Config, EncoderFactory MakeEncoder>
class WithPolicies final : public Config, public HasPolicies {
public:
    EncoderFactory encoder_factory() const override { return MakeEncoder; }

    Slot bot_slot(std::size_t group) override {
        return policies_.extend(group, Config::bot_slot(group));
    }

    void load_policies(const Scenario& scenario, const Level& level,
                       const PolicySource& source) override {
        policies_.load(scenario, level, MakeEncoder, source);
    }

    std::string describe(AgentId agent, Seed seed) const override {
        return policies_.network_of(agent) != nullptr ? policies_.describe(agent)
                                                      : Config::describe(agent, seed);
    }

    BotVariety variety(AgentId agent) const override {
        // A policy has neither a temperament nor a skill.
        // NOLINTNEXTLINE(bugprone-parent-virtual-call)
        if (policies_.network_of(agent) != nullptr) return BotConfig::variety(agent);
        return Config::variety(agent);
    }

    std::unique_ptr<Bots> make_bots() const override {
        return with_policy_bots(Config::make_bots(), policies_);
    }
};

}  // namespace ringfall
