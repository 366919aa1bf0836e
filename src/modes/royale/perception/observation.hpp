#pragma once

#include "core/angle.hpp"
#include "modes/royale/state/agent.hpp"
#include "modes/royale/state/kit.hpp"
#include "modes/royale/state/rows.hpp"

// All that a player may know of a match in one tick. Bots see nothing else of it.

namespace ringfall::royale {

struct Sighting {
    AgentId id = none;
    Status status = Status::standing;
    Vec3 foot;
    Length height = 0;
    Vec2 velocity;       // a second
    bool armed = false;  // with a gun in hand
    bool own = true;     // or else a mate saw it, a moment ago
};

struct Mate {
    static constexpr std::string_view name = "mate";
    AgentId id = none;
    Status status = Status::standing;
    Vec2 position;
    Vec2 heading_for;  // its position when at rest
    Vec2 marker;
    Health health = 0;
    Id vehicle = none;
    AgentId reviving = none;

    void declare(Fields& f) const {
        f.agent("id", id);
        f.label("status", status, "status");
        f.add("position", position);
        f.add("heading_for", heading_for);
        f.add("marker", marker);
        f.add("health", health, Unit::health);
        f.add("vehicle", vehicle, Unit::id);
        f.agent("reviving", reviving);
    }
};

// One hears no more than a rough direction and distance.
struct Sound {
    // Pain comes from the way in which one was hit.
    enum class Source : std::int32_t { shot, steps, pain };
    static constexpr Names<3> source_names{"shot", "steps", "pain"};

    static constexpr std::string_view name = "sound";
    Source source = Source::shot;
    Angle direction = 0;  // to the nearest eighth of a turn
    Length distance = 0;  // to within a factor of two

    void declare(Fields& f) const {
        f.label("source", source, "sound");
        f.add("direction", direction, Unit::angle);
        f.add("distance", distance, Unit::length);
    }
};

struct ZoneView {
    bool exists = false;
    std::int32_t phase = 0;  // announced so far
    Circle from;
    Circle to;
    Circle now;
    Tick shrink_tick = 0;
    Tick end_tick = 0;
    Health dps = 0;
    std::optional<Circle> after;  // the circle after `to`, if the scenario reveals it
};

struct Observation {
    Tick tick = 0;
    Agent self;
    Vec3 eye;
    const Kit* kit = nullptr;
    std::optional<Vehicle> ride;
    Plane plane;
    ZoneView zone;
    std::vector<Mate> mates;        // the living, in the order of ids
    std::vector<Sighting> enemies;  // one's own first, nearest first
    std::vector<Sound> sounds;      // since the last observation
    std::vector<Grenade> grenades;  // near ones; their fuses are not known
    std::vector<Cloud> clouds;
    std::vector<Crate> crates;  // all that are not yet opened

    // Only if asked for, in the order of ids.
    std::vector<Item> items;
    std::vector<Vehicle> vehicles;

    Vec2 position() const { return eye.xy(); }
};

// When a player next wants an observation. It gets one sooner if it sees a new enemy, is hurt or
// hears something near, if an order ends, and at each announcement.
struct Attention {
    Tick wake = 0;
    bool items = false;
    bool vehicles = false;
};

inline constexpr Length item_sight = metres(8);
inline constexpr Length vehicle_sight = metres(200);

}  // namespace ringfall::royale
