#pragma once

#include <algorithm>

#include "modes/pursuit/rows.hpp"

namespace ringfall {
class Match;
}

namespace ringfall::pursuit {

// What anyone can see of a bird: not the course that it is turning to.
struct Sighting {
    static constexpr std::string_view name = "sighting";
    AgentId id = none;
    Role role = Role::chick;
    Vec2 position;
    Angle heading = 0;
    Vec2 velocity;
    Speed speed = 0;      // at full pace
    Angle turn_rate = 0;  // a second

    void declare(Fields& f) const {
        f.agent("id", id);
        f.label("role", role, "role");
        f.add("position", position);
        f.add("heading", heading, Unit::angle);
        f.add("velocity", velocity, Unit::speed);
        f.add("speed", speed, Unit::speed);
        f.add("turn_rate", turn_rate, Unit::angle);
    }
};

// Indexes into a list of birds, in order, for each role.
using SlotsByRole = std::array<std::vector<std::size_t>, role_names.size()>;

// Every bird sees all the living, in the order of the roster. It is valid until the match changes.
struct Observation {
    Tick tick = 0;
    std::span<const Sighting> birds;
    const SlotsByRole* by_role = nullptr;

    std::span<const std::size_t> slots_of(Role role) const {
        return (*by_role)[static_cast<std::size_t>(role)];
    }

    // Null unless it lives.
    const Sighting* find(AgentId agent) const {
        const auto found = std::ranges::lower_bound(birds, agent, {}, &Sighting::id);
        return found != birds.end() && found->id == agent ? &*found : nullptr;
    }
};

Observation observe(const Match& match);

// The order that the bird in a slot of the observation is following.
Steer order_of(const Match& match, std::size_t slot);

}  // namespace ringfall::pursuit
