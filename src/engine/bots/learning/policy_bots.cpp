#include "engine/bots/learning/policy_config.hpp"

namespace ringfall {
namespace {

class PolicyBots final : public Bots {
public:
    PolicyBots(std::unique_ptr<Bots> own, const PolicyConfig& policies)
        : own_(std::move(own)), policies_(&policies) {}

    void begin(const Match& match, Seed seed, Seats seats) override {
        seed_ = seed;
        own_->begin(match, seed, take(seats));
        encoder_.reset();
    }

    void adopt(const Match& played, const BotConfig& config, std::optional<Seed> seed,
               Seats seats) override {
        policies_ = &dynamic_cast<const HasPolicies&>(config).policies();
        const std::vector<AgentId> seats_before = seats_;
        seed_ = seed.value_or(seed_);
        own_->adopt(played, config, seed, take(seats));
        if (seats_ != seats_before) encoder_.reset();
        if (encoder_) encoder_->adopt(played, policies_->encoder());
    }

    std::unique_ptr<Bots> copy() const override {
        auto copy = std::make_unique<PolicyBots>(own_->copy(), *policies_);
        copy->seed_ = seed_;
        copy->seats_ = seats_;
        if (encoder_) copy->encoder_ = encoder_->copy();
        return copy;
    }

    void decide(const Match& match, std::vector<Command>& commands) override {
        own_->decide(match, commands);
        if (seats_.empty()) return;
        if (!encoder_) {
            encoder_ = policies_->encoder().copy();
            encoder_->begin(match, seed_, seats_);
        }
        encoder_->perceive(match);
        for (const AgentId agent : seats_) {
            const Network& network = *policies_->network_of(agent);
            const Tick interval = std::max(1, match.scenario().ticks(network.policy().interval));
            if (match.tick() % interval == 0 && match.summary(agent).alive())
                think(match, agent, network, commands);
        }
        encoder_->carry_on(match, commands);
    }

    void explain_in(std::span<Reason> reasons) override {
        Bots::explain_in(reasons);
        own_->explain_in(reasons);
    }

    void end(const Match& match) override { own_->end(match); }

private:
    // Keeps the seats that have a policy, and returns the others.
    std::vector<AgentId> take(Seats seats) {
        std::vector<AgentId> others;
        seats_.clear();
        for (const AgentId agent : seats)
            (policies_->network_of(agent) != nullptr ? seats_ : others).push_back(agent);
        return others;
    }

    void think(const Match& match, AgentId agent, const Network& network,
               std::vector<Command>& commands) {
        const Spaces& spaces = encoder_->spaces();
        features_.assign(spaces.features.size(), 0);
        mask_.assign(spaces.choice_count(), 1);
        choices_.resize(spaces.actions.size());
        encoder_->observe(match, agent, features_, mask_);
        // A stream for each decision, so that there is none to remember.
        const std::int64_t decision = std::int64_t{match.tick()} * max_agents + agent;
        Random random = Random::stream(seed_, "policy", decision);
        network.choose(features_, mask_, random, scratch_, choices_);
        encoder_->act(match, agent, choices_, commands);
        explain(agent, {"Its trained policy chose this"});
    }

    std::unique_ptr<Bots> own_;
    const PolicyConfig* policies_;
    Seed seed_ = 0;
    std::vector<AgentId> seats_;
    std::unique_ptr<Encoder> encoder_;  // made at the first decision
    std::vector<Feature> features_;
    std::vector<std::uint8_t> mask_;
    std::vector<std::int32_t> choices_;
    Network::Scratch scratch_;
};

}  // namespace

std::unique_ptr<Bots> with_policy_bots(std::unique_ptr<Bots> own, const PolicyConfig& policies) {
    return std::make_unique<PolicyBots>(std::move(own), policies);
}

}  // namespace ringfall
