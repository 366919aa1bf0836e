#pragma once

#include "modes/royale/state/commands.hpp"
#include "modes/royale/state/world.hpp"
#include "support/test_match.hpp"

namespace testing {

// A TestMatch of the royale, which counts its time in seconds.
class Trial : public TestMatch<ringfall::royale::Commands, ringfall::royale::Events> {
public:
    using TestMatch::TestMatch;

    // Fires at a point of the target's axis, this far above its feet.
    void shoot(ringfall::AgentId shooter, ringfall::AgentId target, double height, int shots = 1) {
        const ringfall::Vec3 way = world().cylinder(target).base +
                                   ringfall::Vec3{0, 0, fixed(height)} - world().eye(shooter);
        order(ringfall::royale::Fire{shooter, bearing(way.xy()), pitch_of(way), shots});
    }

    void wait(double seconds) { step(ticks(seconds)); }
    void let_bots_play(double seconds = 86'400) { TestMatch::let_bots_play(ticks(seconds)); }

    const ringfall::royale::World& world() const { return ringfall::royale::world_of(match()); }
    const ringfall::royale::Agent& agent(ringfall::AgentId id) const { return world().agents[id]; }
    double health(ringfall::AgentId id) const { return real(agent(id).health); }
    ringfall::Vec2 position(ringfall::AgentId id) const { return match().summary(id).position; }
    ringfall::royale::KindId kind(const std::string& name) const {
        return world().settings.gear.find(name, "");
    }
    int count(ringfall::AgentId id, const std::string& item) const {
        return world().kits[id][kind(item)].count;
    }

private:
    ringfall::Tick ticks(double seconds) const { return match().scenario().ticks(fixed(seconds)); }
};

}  // namespace testing
