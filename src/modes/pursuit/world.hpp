#pragma once

#include "engine/small_mode/box_tree.hpp"
#include "engine/small_mode/match.hpp"
#include "modes/pursuit/observation.hpp"
#include "modes/pursuit/settings.hpp"

namespace ringfall::pursuit {

class World final : public SmallModeMatch {
public:
    World(const Scenario& scenario, const Settings& settings, Seed seed);

    const Settings& settings;
    Rows<Bird> birds;

    // Where each of `birds` was when this tick began.
    std::vector<Vec2> before;

    // Derived from `birds`.
    std::vector<Sighting> sightings;
    SlotsByRole by_role;

    // Only for their storage, within a step.
    BoxTree ways;
    std::vector<std::size_t> hens_near;
    std::vector<Block> blocks;

    std::span<const std::size_t> slots_of(Role role) const {
        return by_role[static_cast<std::size_t>(role)];
    }

    const BirdSettings& bird_settings(AgentId agent) const {
        return bird_settings_of(settings, scenario(), agent);
    }

    // Of a living agent, in `birds`.
    std::size_t slot_of(AgentId agent) const {
        return std::ranges::lower_bound(birds, agent, {}, &Bird::id) - birds.begin();
    }

    void rebuild_caches() override;
    std::optional<std::string> broken_invariant() const override;

private:
    void play_tick(std::span<const Command> commands) override;
    void update_sightings();
    Circle body_of(AgentId agent) const override;
    std::optional<std::string> unplayable() const override;
};

}  // namespace ringfall::pursuit
