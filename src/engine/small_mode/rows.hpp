#pragma once

#include "engine/state/events.hpp"
#include "engine/state/record.hpp"

namespace ringfall {

// Every agent of a small mode's roster, at id = index.
struct AgentRecord {
    static constexpr std::string_view name = "agents";
    AgentId id = none;
    std::int32_t kills = 0;
    Tick death_tick = none;
    Cause death_cause = Cause::alive;
    Vec2 death_position;
    Length death_radius = 0;

    void declare(Fields& f) const {
        f.agent("id", id);
        f.add("kills", kills);
        f.add("death_tick", death_tick, Unit::tick);
        f.label("death_cause", death_cause, "cause");
        f.add("death_position", death_position);
        f.add("death_radius", death_radius, Unit::length);
    }
};

struct Kill {
    static constexpr std::string_view name = "kill";
    AgentId victim = none;
    AgentId killer = none;
    Cause cause = Cause::other;
    Length distance = 0;
    Vec2 position;
    Length radius = 0;  // the victim's

    void declare(Fields& f) const {
        f.agent("victim", victim);
        f.agent("killer", killer);
        f.label("cause", cause, "cause");
        f.add("distance", distance, Unit::length);
        f.add("position", position);
        f.add("radius", radius, Unit::length);
    }
};

// A small mode's events are these two, and then its own.
template <class... Own>
using SmallModeEvents = Kinds<Spawn, Kill, Own...>;

}  // namespace ringfall
