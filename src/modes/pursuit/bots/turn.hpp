#pragma once

#include "engine/bots/roaming.hpp"
#include "modes/pursuit/bots/flying.hpp"
#include "modes/pursuit/bots/survey.hpp"

namespace ringfall::pursuit {

// A way past the hen: press for a while to draw her out, then break through on one side.
struct Gambit {
    Seconds press = 0;
    Angle feint = 0;  // how far beside her it aims meanwhile
    int side = 0;     // as for course_round()
};

struct Mind : SmallModeMind {
    AgentId prey = none;
    Angle prey_heading = none;     // a tick ago
    std::int64_t headings = none;  // the sum of all chicks', when it last chose its prey
    Tick run_up = 0;               // until when an eagle flies off, to come round again
    Gambit gambit;
    Angle escape = 0;
    Tick rethink = 0;  // when it next chooses its prey or its escape
};

// All that one bird's decision works on.
struct Turn {
    const Scenario& scenario;
    const Settings& rules;
    const Observation& view;
    Survey& survey;
    std::size_t slot;
    Mind& mind;

    const Map& map() const { return *scenario.map; }
    const Sighting& self() const { return view.birds[slot]; }

    // Null if there is none.
    const Sighting* nearest(Role role, Vec2 place) const { return survey.nearest(role, place); }

    Steer steer(Angle course, Ratio pace = one) const { return {self().id, wrapped(course), pace}; }
    Steer rest() const { return steer(self().heading, 0); }
};

}  // namespace ringfall::pursuit
