#pragma once

#include "engine/small_mode/box_tree.hpp"
#include "engine/small_mode/match.hpp"
#include "modes/tanks/settings.hpp"

namespace ringfall::tanks {

class World final : public SmallModeMatch {
public:
    World(const Scenario& scenario, const Settings& settings, Seed seed);

    const Settings& settings;
    Rows<Tank> tanks;
    Rows<Bullet> bullets;

    // What each tank does in this tick, in the order of `tanks`.
    struct TankTick {
        Vec2 from;
        TeamId team = none;  // these two are copied here since every bullet asks for them
        Length radius = 0;
        bool fires = false;
        AgentId killer = none;
        Length kill_distance = 0;
        std::uint64_t killer_tie_break = 0;
    };
    std::vector<TankTick> this_tick;
    BoxTree ways;  // the ground that each of `tanks` covers in this tick

    const Hull& hull(AgentId agent) const { return hull_of(settings, scenario(), agent); }

    // Of a living agent, in `tanks`.
    std::size_t slot_of(AgentId agent) const {
        return std::ranges::lower_bound(tanks, agent, {}, &Tank::id) - tanks.begin();
    }

    std::optional<std::string> broken_invariant() const override;

private:
    void play_tick(std::span<const Command> commands) override;
    Circle body_of(AgentId agent) const override;
    std::optional<std::string> unplayable() const override;
};

}  // namespace ringfall::tanks
