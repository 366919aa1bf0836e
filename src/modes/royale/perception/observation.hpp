#pragma once

#include <optional>
#include <vector>

#include "core/angle.hpp"
#include "modes/royale/state/agent.hpp"
#include "modes/royale/state/kit.hpp"
#include "modes/royale/state/rows.hpp"

// All that a player may know of a match in one tick. Bots see nothing else of it.

namespace ringfall::royale {

struct Location {
    static constexpr std::string_view name = "location";

    Vec2 position;
    Vec3 eye;

    void declare(Fields& f) const {
        f.add("position", position);
        f.add("eye", eye);
    }
};

// What one carries of one kind.
struct Stack {
    static constexpr std::string_view name = "stack";

    KindId id = none;
    std::int32_t count = 0;
    std::int32_t loaded = 0;
    Health wear = 0;

    void declare(Fields& f) const {
        f.label("kind", id, "item");
        f.add("count", count);
        f.add("loaded", loaded);
        f.add("wear", wear, Unit::health);
    }
};

struct Sighting {
    static constexpr std::string_view name = "sighting";

    AgentId id = none;
    Status status = Status::standing;
    Vec3 foot;
    Length height = 0;
    Vec2 velocity;   // a second
    Flag armed = 0;  // with a gun in hand
    Flag own = 1;    // or else a mate saw it, a moment ago

    void declare(Fields& f) const {
        f.agent("id", id);
        f.label("status", status, "status");
        f.add("position", foot);
        f.add("height", height, Unit::length);
        f.add("velocity", velocity, Unit::speed);
        f.add("armed", armed, Unit::flag);
        f.add("own", own, Unit::flag);
    }
};

// An enemy in the air, as another jumper sees it.
struct Parachute {
    static constexpr std::string_view name = "parachute";

    AgentId id = none;
    Vec2 position;
    Length altitude = 0;
    Vec2 velocity;  // a second

    void declare(Fields& f) const {
        f.agent("id", id);
        f.add("position", position);
        f.add("altitude", altitude, Unit::length);
        f.add("velocity", velocity, Unit::speed);
    }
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

// A dead mate who can be called back at a beacon.
struct FallenMate {
    static constexpr std::string_view name = "fallen";
    AgentId id = none;
    Tick since = none;

    void declare(Fields& f) const {
        f.agent("id", id);
        f.add("since", since, Unit::tick);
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
    static constexpr std::string_view name = "zone";

    std::int32_t phase = 0;  // announced so far
    Circle from;
    Circle to;
    Circle now;
    Tick shrink_tick = 0;
    Tick end_tick = 0;
    Health dps = 0;

    void declare(Fields& f) const {
        f.add("phase", phase);
        f.add("from_center", from.center);
        f.add("from_radius", from.radius, Unit::length);
        f.add("to_center", to.center);
        f.add("to_radius", to.radius, Unit::length);
        f.add("center", now.center);
        f.add("radius", now.radius, Unit::length);
        f.add("shrink_tick", shrink_tick, Unit::tick);
        f.add("end_tick", end_tick, Unit::tick);
        f.add("dps", dps, Unit::health);
    }

    // Where the edge is at a tick of this phase.
    Circle at(std::int64_t tick) const {
        return tick < shrink_tick ? from
                                  : blend(from, to, tick - shrink_tick, end_tick - shrink_tick);
    }
};

// The circle after the announced one.
struct RevealedCircle {
    static constexpr std::string_view name = "revealed";

    Circle circle;

    void declare(Fields& f) const {
        f.add("center", circle.center);
        f.add("radius", circle.radius, Unit::length);
    }
};

// Lists are in the order of ids, unless they say otherwise.
struct Observation {
    Tick tick = 0;
    const Kit* kit = nullptr;  // `stacks` by kind, and always there

    Agent self;
    Location location;
    std::optional<Vehicle> ride;
    std::optional<Plane> plane;  // while aboard
    std::optional<ZoneView> zone;
    std::optional<RevealedCircle> revealed;
    std::vector<Mate> mates;        // the living
    std::vector<Sighting> enemies;  // one's own first, nearest first
    std::vector<Sound> sounds;      // since the last observation, oldest first
    std::vector<Grenade> grenades;  // near ones; their fuses are not known
    std::vector<Cloud> clouds;
    std::vector<Crate> crates;          // all that are not yet opened
    std::vector<Parachute> parachutes;  // the nearest, while one is falling
    std::vector<FallenMate> fallen;
    std::vector<Beacon> beacons;  // all

    // Only if the Attention asks for them.
    std::vector<Stack> stacks;
    std::vector<Item> items;
    std::vector<Vehicle> vehicles;
    std::vector<Lift> lifts;  // with the vehicles

    Vec2 position() const { return location.position; }
};

// The declaration of an observation: visit(name, member) for each part, which is a row, an optional
// row or a list of rows. The JSON of external bots and the network's entities are made from it. The
// names are released, and parts of one name make one JSON object.
template <class Visit>
constexpr void for_each_part(Visit&& visit) {
    visit("self", &Observation::self);
    visit("self", &Observation::location);
    visit("kit", &Observation::stacks);
    visit("ride", &Observation::ride);
    visit("plane", &Observation::plane);
    visit("zone", &Observation::zone);
    visit("revealed", &Observation::revealed);
    visit("mates", &Observation::mates);
    visit("enemies", &Observation::enemies);
    visit("sounds", &Observation::sounds);
    visit("items", &Observation::items);
    visit("vehicles", &Observation::vehicles);
    visit("grenades", &Observation::grenades);
    visit("clouds", &Observation::clouds);
    visit("crates", &Observation::crates);
    visit("parachutes", &Observation::parachutes);
    visit("fallen", &Observation::fallen);
    visit("beacons", &Observation::beacons);
    visit("lifts", &Observation::lifts);
}

inline constexpr std::uint8_t most_parachutes = 20;

// When a player next wants an observation, and which of the costly lists. waking.hpp says what
// brings one sooner.
struct Attention {
    Tick wake = 0;
    bool items = false;
    bool vehicles = false;
    bool stacks = false;
    bool whole_team = false;  // or else only the mates of its group; see World::group_of()
    std::uint8_t parachutes = most_parachutes;  // at least 1
    bool tracks = true;  // or else a far enemy is shown where it was up to a few seconds ago
};

}  // namespace ringfall::royale
