#pragma once

#include "modes/royale/perception/observation.hpp"
#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// Nobody keeps track of more enemies than this.
inline constexpr int most_sightings = 4;

// What one look around found.
struct View {
    std::array<Sighting, most_sightings> seen;
    int count = 0;
    Length margin = 0;          // how much nearer anyone must come to be in range; 0 if someone is
    std::optional<Vec2> steps;  // of the nearest enemy who is heard walking, and not seen

    std::span<const Sighting> sightings() const { return std::span(seen).first(count); }
};

// How far off an agent can be seen as it is now.
Length visible_range(const World& world, const Agent& agent);

// The nearest enemies that are in range, and hidden by neither terrain nor smoke.
View look_around(const World& world, AgentId viewer);

// Renews a view, testing only those that it shows and those within `glance_range`. Returns whether
// it shows someone new.
bool look_again(const World& world, AgentId viewer, View& view, Length glance_range);

}  // namespace ringfall::royale
