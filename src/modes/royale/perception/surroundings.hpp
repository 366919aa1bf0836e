#pragma once

#include "modes/royale/perception/observation.hpp"
#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

inline constexpr Length item_sight = metres(8);
inline constexpr Length vehicle_sight = metres(200);
inline constexpr Length grenade_sight = metres(25);

// What everyone knows, a spectator too: the tick, the zone, the beacons and the crates.
void observe_announcements(const World& world, Observation& out);

Mate mate_of(const World& world, AgentId agent);

// What a player knows without a sight line or a sound. It keeps an index of one match's items.
class Surroundings {
public:
    explicit Surroundings(const World& world);

    // Fills in all but `enemies` and `sounds`, for a living agent. Lists keep their storage.
    void observe(const World& world, AgentId agent, const Attention& attention, Observation& out);

    // For when it will be shown another copy of the match.
    void forget_items() { item_changes_read_.reset(); }

private:
    void update_index(const World& world);
    void observe_items(const World& world, Observation& out);

    Grid ground_items_;
    std::vector<std::optional<Vec2>> indexed_at_;  // by item
    std::vector<Grid::Entry> found_;
    std::optional<std::size_t> item_changes_read_;
};

}  // namespace ringfall::royale
