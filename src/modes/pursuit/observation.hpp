#pragma once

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

// Every bird sees all the living, in the order of the roster.
struct Observation {
    Tick tick = 0;
    std::vector<Sighting> birds;
};

void observe(const Match& match, Observation& view);

// The order that a living bird is following.
Steer order_of(const Match& match, AgentId agent);

}  // namespace ringfall::pursuit
