#pragma once

#include "core/angle.hpp"
#include "core/geometry.hpp"
#include "engine/state/fields.hpp"
#include "modes/royale/settings/gear.hpp"
#include "modes/royale/settings/lifts.hpp"
#include "modes/royale/state/enums.hpp"

// The rows of the royale's tables, but for agents and their bodies.

namespace ringfall::royale {

struct Zone {
    static constexpr std::string_view name = "zone";
    Id id = 0;
    std::int32_t phase = 0;  // announced so far
    Tick since = 0;          // the last announcement
    Circle from;
    Circle to;
    Circle now;

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.add("phase", phase);
        f.add("since", since, Unit::tick);
        f.add("from_center", from.center);
        f.add("from_radius", from.radius, Unit::length);
        f.add("to_center", to.center);
        f.add("to_radius", to.radius, Unit::length);
        f.add("now_center", now.center);
        f.add("now_radius", now.radius, Unit::length);
    }
};

// Its place is origin + velocity * age, so that rounding never adds up.
struct Bullet {
    static constexpr std::string_view name = "bullets";
    Id id = 0;
    Vec3 origin;
    Vec3 velocity;
    Tick age = 0;
    AgentId shooter = none;
    KindId weapon = none;
    Health damage = 0;
    Length radius = 0;
    Ratio cover = 0;  // light cover passed
    std::int32_t view_delay = 0;

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.add("origin", origin);
        f.add("velocity", velocity, Unit::speed);
        f.add("age", age);
        f.agent("shooter", shooter);
        f.label("weapon", weapon, "item");
        f.add("damage", damage, Unit::health);
        f.add("radius", radius, Unit::length);
        f.add("cover", cover, Unit::decimal);
        f.add("view_delay", view_delay);
    }
};

// A stack, carried or on the ground. One that is used up keeps its row, with a count of 0.
struct Item {
    static constexpr std::string_view name = "items";
    Id id = 0;
    KindId kind = none;
    std::int32_t count = 0;
    std::int32_t loaded = 0;  // rounds in a gun
    Health wear = 0;          // damage taken by armour, or what a shield on the ground lacks
    AgentId holder = none;
    Vec2 position;  // on the ground

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.label("kind", kind, "item");
        f.add("count", count);
        f.add("loaded", loaded);
        f.add("wear", wear, Unit::health);
        f.agent("holder", holder);
        f.add("position", position);
    }
};

struct Vehicle {
    static constexpr std::string_view name = "vehicles";
    Id id = 0;
    std::int32_t type = 0;
    Vec2 position;
    Angle heading = 0;
    Speed speed = 0;
    Length fuel = 0;
    Health durability = 0;
    std::int32_t riders = 0;
    AgentId driver = none;
    Vec2 target;
    Speed cruise = 0;  // 0 without an order
    Speed arrival = 0;

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.label("type", type, "vehicle_type");
        f.add("position", position);
        f.add("heading", heading, Unit::angle);
        f.add("speed", speed, Unit::speed);
        f.add("fuel", fuel, Unit::length);
        f.add("durability", durability, Unit::health);
        f.add("riders", riders);
        f.agent("driver", driver);
        f.add("target", target);
        f.add("cruise", cruise, Unit::speed);
        f.add("arrival", arrival, Unit::speed);
    }
};

struct Grenade {
    static constexpr std::string_view name = "grenades";
    Id id = 0;
    KindId kind = none;
    AgentId thrower = none;
    Vec3 position;
    Vec3 velocity;
    Flag resting = 0;
    Tick fuse = none;

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.label("kind", kind, "item");
        f.agent("thrower", thrower);
        f.add("position", position);
        f.add("velocity", velocity, Unit::speed);
        f.add("resting", resting, Unit::flag);
        f.add("fuse", fuse, Unit::tick);
    }
};

// Smoke or fire.
struct Cloud {
    static constexpr std::string_view name = "clouds";
    Id id = 0;
    KindId kind = none;
    AgentId thrower = none;
    Vec2 position;
    Tick until = none;

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.label("kind", kind, "item");
        f.agent("thrower", thrower);
        f.add("position", position);
        f.add("until", until, Unit::tick);
    }
};

struct Crate {
    static constexpr std::string_view name = "crates";
    Id id = 0;
    CrateStage stage = CrateStage::announced;
    Vec3 position;
    Vec2 release;  // where its arc began
    Vec2 landing;
    Tick since = none;  // its announcement, then its opening
    Flag contested = 0;

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.label("stage", stage, "stage");
        f.add("position", position);
        f.add("release", release);
        f.add("landing", landing);
        f.add("since", since, Unit::tick);
        f.add("contested", contested, Unit::flag);
    }
};

struct Plane {
    static constexpr std::string_view name = "plane";
    Id id = 0;
    Vec2 from;
    Vec2 to;

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.add("from", from);
        f.add("to", to);
    }
};

// Where a body was at an earlier tick, for lag compensation.
struct Pose {
    static constexpr std::string_view name = "poses";
    Id id = 0;
    Tick tick = none;
    AgentId agent = none;
    Vec3 foot;
    Length height = 0;

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.add("tick", tick, Unit::tick);
        f.agent("agent", agent);
        f.add("foot", foot);
        f.add("height", height, Unit::length);
    }
};

struct Timer {
    static constexpr std::string_view name = "timers";
    Id id = 0;
    Tick tick = none;
    TimerKind alarm = TimerKind::death_cam_end;
    AgentId agent = none;
    Id beacon = none;  // at which the agent returns

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.add("tick", tick, Unit::tick);
        f.label("alarm", alarm, "alarm");
        f.agent("agent", agent);
        f.add("beacon", beacon, Unit::id);
    }
};

// At id = index.
struct Beacon {
    static constexpr std::string_view name = "beacons";
    Id id = 0;
    Vec2 position;
    std::int32_t calls = 0;
    Flag spent = 0;

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.add("position", position);
        f.add("calls", calls);
        f.add("spent", spent, Unit::flag);
    }
};

// One of the scenario's ziplines and jump pads, as observations and the viewer show it.
struct Lift {
    static constexpr std::string_view name = "lifts";
    Id id = 0;
    LiftType type = LiftType::zipline;
    Vec2 from;
    Vec2 to;
    Flag one_way = 0;

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.label("type", type, "lift_type");
        f.add("from", from);
        f.add("to", to);
        f.add("one_way", one_way, Unit::flag);
    }
};

}  // namespace ringfall::royale
