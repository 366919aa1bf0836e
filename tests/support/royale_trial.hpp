#pragma once

#include "modes/royale/state/commands.hpp"
#include "modes/royale/state/world.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace testing {

// A royale match that a test drives by hand, or leaves to its bots. It keeps every event, and
// checks the invariants after every tick.
class Trial {
public:
    explicit Trial(std::string_view json, ringfall::Seed seed = 1) : Trial(game_from(json), seed) {}
    Trial(ringfall::GamePtr game, ringfall::Seed seed);

    // For the next step.
    template <class Order>
    void order(const Order& command) {
        pending_.push_back(ringfall::royale::Commands::pack(command));
    }

    // Fires at a point of the target's axis, this far above its feet.
    void shoot(ringfall::AgentId shooter, ringfall::AgentId target, double height, int shots = 1);

    void step();
    void wait(double seconds);
    void let_bots_play(double seconds = 86'400);

    ringfall::Match& match() const { return *match_; }
    const ringfall::royale::World& world() const { return ringfall::royale::world_of(*match_); }
    const ringfall::royale::Agent& agent(ringfall::AgentId id) const { return world().agents[id]; }
    double health(ringfall::AgentId id) const { return real(agent(id).health); }
    ringfall::Vec2 position(ringfall::AgentId id) const { return match_->summary(id).position; }
    double seconds(ringfall::Tick tick) const {
        return static_cast<double>(tick) / world().tick_rate();
    }
    ringfall::royale::KindId kind(const std::string& name) const {
        return world().settings.gear.find(name, "");
    }
    int count(ringfall::AgentId id, const std::string& item) const {
        return world().kits[id][kind(item)].count;
    }

    template <class Type>
    std::vector<Type> all() const {
        std::vector<Type> found;
        for (const auto& [tick, event] : events_) {
            if (const auto typed = ringfall::royale::Events::as<Type>(event))
                found.push_back(*typed);
        }
        return found;
    }

    // In seconds.
    template <class Type>
    std::vector<double> times_of() const {
        std::vector<double> found;
        for (const auto& [tick, event] : events_) {
            if (event.kind == ringfall::royale::Events::kind<Type>) found.push_back(seconds(tick));
        }
        return found;
    }

private:
    void keep_events();

    ringfall::GamePtr game_;
    ringfall::Seed seed_;
    std::unique_ptr<ringfall::Match> match_;
    std::unique_ptr<ringfall::Bots> bots_;
    std::vector<ringfall::Command> pending_;
    std::vector<std::pair<ringfall::Tick, ringfall::Event>> events_;
};

}  // namespace testing
