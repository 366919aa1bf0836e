#pragma once

#include <algorithm>
#include <utility>
#include "modes/royale/perception/observation.hpp"
#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// How long a player goes between looks, unless nobody is near.
inline constexpr Seconds look_interval = milliseconds(750);

// Nobody keeps track of more enemies than this.
inline constexpr int most_sightings = 4;

// Lines of sight are the costliest part of a match, so a look tests only the nearest few.
inline constexpr int most_candidates = 6;

// The enemies whom the map hid at earlier looks. They stay hidden until one side moves.
class HiddenEnemies {
public:
    struct Body {
        Vec2 position;
        Length top = 0;  // above the ground

        friend bool operator==(const Body&, const Body&) = default;
    };

    void look_from(const Body& viewer) {
        if (std::exchange(viewer_, viewer) != viewer) added_ = 0;
    }
    bool has(const Body& enemy) const {
        const auto known = std::span(enemies_).first(std::min(added_, enemies_.size()));
        return std::ranges::find(known, enemy) != known.end();
    }
    void add(const Body& enemy) { enemies_[added_++ % enemies_.size()] = enemy; }

private:
    Body viewer_;
    std::array<Body, most_candidates> enemies_;
    std::size_t added_ = 0;
};

// What one look around found.
struct View {
    std::array<Sighting, most_sightings> seen;
    int count = 0;
    Length margin = 0;         // how much nearer anyone must come to be in range; 0 if someone is
    Length glance_margin = 0;  // the same for the range of a glance
    std::array<AgentId, most_candidates> candidates;  // of the last full look, seen or not
    int candidate_count = 0;
    bool crowded = false;  // more may be near than those
    HiddenEnemies hidden;
    std::optional<Vec2> steps;  // the way to the nearest enemy who is heard walking, and not seen

    std::span<const Sighting> sightings() const { return std::span(seen).first(count); }
};

// How far off an agent can be seen as it is now.
Length visible_range(const World& world, const Agent& agent);

// How many times as far an agent sees. A scope serves one who stands still with its gun in hand.
inline Ratio magnification(const Agent& viewer, const Kit& kit, const Gear& gear) {
    if (viewer.moving != 0 || viewer.weapon == none || viewer.status != Status::standing)
        return one;
    return with_attachments(one, &Attachment::sight, viewer.weapon, kit, gear);
}
inline Ratio magnification(const World& world, AgentId viewer) {
    return magnification(world.agents[viewer], world.kits[viewer], world.settings.gear);
}

constexpr Length magnified(Length range, Ratio factor) {
    return factor == one ? range : times(range, factor);
}

// From the air one sees only other parachutes, which surroundings.hpp gives.
constexpr bool can_look(const Agent& agent) {
    return agent.altitude <= 0;
}

// What is seen of a living agent.
Sighting sighting_of(const World& world, AgentId agent);

// Where a sight line to it ends.
constexpr Vec3 eye_of(const Sighting& sighting) {
    return sighting.foot + Vec3{0, 0, eye_level(sighting.height)};
}

// Renews a view with the nearest enemies that are in range, and hidden by neither terrain nor
// smoke.
void look_around(const World& world, AgentId viewer, View& view);
View look_around(const World& world, AgentId viewer);

// A cheaper look, at those candidates of the last full one who are near. Far ones who are in the
// view stay as they were seen, unless the viewer `tracks` them.
void glance(const World& world, AgentId viewer, bool tracks, View& view);

}  // namespace ringfall::royale
