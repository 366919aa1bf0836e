#pragma once

#include "engine/bots/roaming.hpp"
#include "engine/control/bots.hpp"

// The bot config and the bots of a small mode, whose Choice is the key "bot" of an entry of
// "agents":
//
//     struct Choice {
//         enum class Name { hunter, idle, random, waypoints };
//         static constexpr std::array<std::string_view, 4> names{"hunter", ...};
//         Name name = Name::hunter;
//         std::vector<Vec2> points;
//         Keys parameters();  // those of the mode's own bot that `name` names
//         void check(const std::string& path) const;  // optional; rejects parameters that clash
//     };

namespace ringfall {

template <class Choice>
class SmallModeBotConfig : public BotConfig {
public:
    Keys keys() override { return {}; }

    Slot bot_slot(std::size_t group) override {
        if (group >= choices_.size()) choices_.resize(group + 1);
        return {ObjectSlot{[this, group] { return keys_of_choice(choices_[group]); }, "name"}};
    }

    void resolve(const Scenario& scenario, const Level& /*level*/) override {
        scenario_ = &scenario;
        if constexpr (requires { &Choice::check; }) {
            for (std::size_t group = 0; group < choices_.size(); ++group)
                choices_[group].check(fmt::format("agents.{}.bot", group));
        }
    }

    std::string describe(AgentId agent, Seed /*seed*/) const override {
        return std::string(Choice::names[static_cast<std::size_t>(choice_of(agent).name)]);
    }

    const Scenario& scenario() const { return *scenario_; }
    const Choice& choice_of(AgentId agent) const {
        return choices_[scenario_->roster[agent].group];
    }

private:
    static Keys keys_of_choice(Choice& choice) {
        Keys keys{key("name", "Which bot", choice.name, Choice::names)};
        if (choice.name == Choice::Name::waypoints) {
            keys.push_back(required(
                key("points", "This bot needs points to visit", choice.points, any_coordinate)));
        }
        return keys + choice.parameters();
    }

    const Scenario* scenario_ = nullptr;
    std::vector<Choice> choices_;
};

// Leaves decide() to the mode. Its Mind is, or derives from, SmallModeMind.
template <class Choice, class Mind>
class SmallModeBots : public Bots {
public:
    explicit SmallModeBots(const SmallModeBotConfig<Choice>& bot_config)
        : bot_config_(&bot_config) {}

    void begin(const Match& /*match*/, Seed seed, Seats seats) override {
        take(seats);
        minds_.assign(bot_config_->scenario().roster.size(), Mind{});
        reseed(seed);
    }

    void adopt(const Match& /*played*/, const BotConfig& bot_config, std::optional<Seed> seed,
               Seats seats) override {
        take(seats);
        bot_config_ = &static_cast<const SmallModeBotConfig<Choice>&>(bot_config);
        if (seed) reseed(*seed);
    }

protected:
    const SmallModeBotConfig<Choice>& bot_config() const { return *bot_config_; }
    bool plays(AgentId agent) const { return plays_[agent] != 0; }
    Mind& mind_of(AgentId agent) { return minds_[agent]; }

private:
    void take(Seats seats) {
        plays_.assign(bot_config_->scenario().roster.size(), 0);
        for (const AgentId agent : seats) plays_[agent] = 1;
    }

    void reseed(Seed seed) {
        for (std::size_t id = 0; id < minds_.size(); ++id)
            minds_[id].random = Random::stream(seed, "bot", id);
    }

    const SmallModeBotConfig<Choice>* bot_config_;
    std::vector<Mind> minds_;
    std::vector<Flag> plays_;  // by agent
};

}  // namespace ringfall
