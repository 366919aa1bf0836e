#pragma once

#include "engine/control/bots.hpp"
#include "modes/royale/bots/mind.hpp"

namespace ringfall::royale {

// The key "bot" of an entry of "agents".
struct BotChoice {
    enum class Name { survivor, idle, random, waypoints };

    Name name = Name::survivor;
    std::optional<std::string> temperament;
    std::optional<std::string> skill;
    std::optional<Model> model;
    std::optional<Vec2> landing;
    std::vector<Vec2> points;
    bool route = false;

    bool finds_paths() const { return name == Name::survivor || route; }
};

class RoyaleBotConfig : public BotConfig {
public:
    Keys keys() override;
    Slot bot_slot(std::size_t group) override;
    void resolve(const Scenario& scenario, const Level& level) override;
    std::string describe(AgentId agent, Seed seed) const override;
    std::string skill_of(AgentId agent, Seed seed) const override;
    BotVariety variety(AgentId agent) const override;
    std::int32_t revision() const override { return 2; }
    std::unique_ptr<Bots> make_bots() const override;

    const BotContext& context() const { return *context_; }
    const Level& level() const { return *level_; }
    const BotChoice& choice_of(AgentId agent) const {
        return choices_[context_->scenario.roster[agent].group];
    }

    // Gives the mind its temperament, skill and planner. What the agent's entry does not name is
    // drawn from the seed, so that no place in the roster is better than another.
    void shape(Mind& mind, AgentId agent, Seed seed) const;

private:
    PlannerSettings planner_;
    bool own_places_ = false;
    std::map<std::string, Temperament> temperaments_;
    std::map<std::string, Skill> skills_;
    std::vector<BotChoice> choices_;
    const Level* level_ = nullptr;
    std::optional<BotContext> context_;
};

std::unique_ptr<BotConfig> make_bot_config();

}  // namespace ringfall::royale
