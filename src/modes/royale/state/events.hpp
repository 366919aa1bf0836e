#pragma once

#include "core/angle.hpp"
#include "engine/state/events.hpp"
#include "engine/state/record.hpp"
#include "modes/royale/settings/gear.hpp"
#include "modes/royale/settings/lifts.hpp"
#include "modes/royale/state/enums.hpp"

namespace ringfall::royale {

struct Jumped : AgentAt {
    static constexpr std::string_view name = "jump";
};

struct Landed : AgentAt {
    static constexpr std::string_view name = "land";
};

struct PhaseAnnounced {
    static constexpr std::string_view name = "circle_phase";
    std::int32_t phase = 0;  // from 1
    Vec2 center;
    Length radius = 0;

    void declare(Fields& f) const {
        f.add("phase", phase);
        f.add("center", center);
        f.add("radius", radius, Unit::length);
    }
};

struct Shot {
    static constexpr std::string_view name = "shoot";
    AgentId agent = none;
    KindId weapon = none;
    Vec3 position;
    Angle yaw = 0;
    Angle pitch = 0;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.label("weapon", weapon, "item");
        f.add("position", position);
        f.add("yaw", yaw, Unit::angle);
        f.add("pitch", pitch, Unit::angle);
    }
};

// The zone and fire hurt every tick, and are not reported as hits.
struct Hit {
    static constexpr std::string_view name = "hit";
    AgentId victim = none;
    AgentId attacker = none;
    Cause cause = Cause::alive;
    KindId weapon = none;
    Part part = Part::whole;
    Health damage = 0;  // after armour
    Health health = 0;  // left

    void declare(Fields& f) const {
        f.agent("victim", victim);
        f.agent("attacker", attacker);
        f.label("cause", cause, "cause");
        f.label("weapon", weapon, "item");
        f.label("part", part, "part");
        f.add("damage", damage, Unit::health);
        f.add("health", health, Unit::health);
    }
};

struct KnockedDown {
    static constexpr std::string_view name = "knockdown";
    AgentId victim = none;
    AgentId attacker = none;
    Cause cause = Cause::alive;
    KindId weapon = none;
    Length distance = 0;
    Vec2 position;

    void declare(Fields& f) const {
        f.agent("victim", victim);
        f.agent("attacker", attacker);
        f.label("cause", cause, "cause");
        f.label("weapon", weapon, "item");
        f.add("distance", distance, Unit::length);
        f.add("position", position);
    }
};

struct Revived {
    static constexpr std::string_view name = "revive";
    AgentId agent = none;
    AgentId helper = none;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.agent("helper", helper);
    }
};

struct Killed {
    static constexpr std::string_view name = "kill";
    AgentId victim = none;
    AgentId killer = none;
    Cause cause = Cause::alive;
    KindId weapon = none;
    Length distance = 0;
    Vec2 position;
    Flag headshot = 0;

    void declare(Fields& f) const {
        f.agent("victim", victim);
        f.agent("killer", killer);
        f.label("cause", cause, "cause");
        f.label("weapon", weapon, "item");
        f.add("distance", distance, Unit::length);
        f.add("position", position);
        f.add("headshot", headshot, Unit::flag);
    }
};

// Items that pass between an agent and the ground.
struct Handover {
    AgentId agent = none;
    KindId item = none;
    std::int32_t count = 0;
    Id id = none;  // of the item on the ground
    Vec2 position;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.label("item", item, "item");
        f.add("count", count);
        f.add("id", id, Unit::id);
        f.add("position", position);
    }
};

struct PickedUp : Handover {
    static constexpr std::string_view name = "pickup";
};

struct Dropped : Handover {
    static constexpr std::string_view name = "drop";
};

struct Healed {
    static constexpr std::string_view name = "heal";
    AgentId agent = none;
    KindId item = none;
    Health health = 0;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.label("item", item, "item");
        f.add("health", health, Unit::health);
    }
};

// The agent is the thrower.
struct GrenadeAt {
    AgentId agent = none;
    KindId item = none;
    Vec2 position;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.label("item", item, "item");
        f.add("position", position);
    }
};

struct Thrown : GrenadeAt {
    static constexpr std::string_view name = "throw";
};

struct Exploded : GrenadeAt {
    static constexpr std::string_view name = "grenade_explode";
};

struct Boarded {
    static constexpr std::string_view name = "board";
    AgentId agent = none;
    Id vehicle = none;
    std::int32_t type = 0;
    std::int32_t seat = 0;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("vehicle", vehicle, Unit::id);
        f.label("type", type, "vehicle_type");
        f.add("seat", seat);
    }
};

struct Alighted {
    static constexpr std::string_view name = "alight";
    AgentId agent = none;
    Id vehicle = none;
    Vec2 position;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("vehicle", vehicle, Unit::id);
        f.add("position", position);
    }
};

// Damage to a vehicle. The victim is whom it ran over, if that was the cause.
struct VehicleHit {
    static constexpr std::string_view name = "vehicle_hit";
    Id vehicle = none;
    AgentId attacker = none;
    AgentId victim = none;
    Cause cause = Cause::alive;
    Health damage = 0;
    Health durability = 0;  // left
    Vec2 position;

    void declare(Fields& f) const {
        f.add("vehicle", vehicle, Unit::id);
        f.agent("attacker", attacker);
        f.agent("victim", victim);
        f.label("cause", cause, "cause");
        f.add("damage", damage, Unit::health);
        f.add("durability", durability, Unit::health);
        f.add("position", position);
    }
};

struct Airdropped {
    static constexpr std::string_view name = "airdrop";
    Id crate = none;
    CrateStage stage = CrateStage::announced;
    Vec2 position;
    AgentId agent = none;  // who called or opened it

    void declare(Fields& f) const {
        f.add("crate", crate, Unit::id);
        f.label("stage", stage, "stage");
        f.add("position", position);
        f.agent("agent", agent);
    }
};

struct DeathCamStarted {
    static constexpr std::string_view name = "death_cam_start";
    AgentId agent = none;
    AgentId killer = none;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.agent("killer", killer);
    }
};

struct DeathCamEnded {
    static constexpr std::string_view name = "death_cam_end";
    AgentId agent = none;

    void declare(Fields& f) const { f.agent("agent", agent); }
};

// It follows the agent's "spawn".
struct Redeployed {
    static constexpr std::string_view name = "redeploy";
    AgentId agent = none;
    std::int32_t returns = 0;  // with this one
    Id beacon = none;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("returns", returns);
        f.add("beacon", beacon, Unit::id);
    }
};

struct BeaconUsed {
    static constexpr std::string_view name = "beacon";
    AgentId agent = none;
    Id beacon = none;
    std::int32_t count = 0;  // of the mates called
    Vec2 position;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("beacon", beacon, Unit::id);
        f.add("count", count);
        f.add("position", position);
    }
};

struct Recharged {
    static constexpr std::string_view name = "recharge";
    AgentId agent = none;
    KindId item = none;
    Health shield = 0;  // after it

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.label("item", item, "item");
        f.add("shield", shield, Unit::health);
    }
};

struct OnLift {
    AgentId agent = none;
    Id lift = none;
    LiftType type = LiftType::zipline;
    Vec2 position;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("lift", lift, Unit::id);
        f.label("type", type, "lift_type");
        f.add("position", position);
    }
};

struct LiftStarted : OnLift {
    static constexpr std::string_view name = "lift_start";
};

struct LiftEnded : OnLift {
    static constexpr std::string_view name = "lift_end";
};

using Events = Kinds<Spawn, Jumped, Landed, PhaseAnnounced, Shot, Hit, KnockedDown, Revived, Killed,
                     PickedUp, Dropped, Healed, Thrown, Exploded, Boarded, Alighted, VehicleHit,
                     Airdropped, DeathCamStarted, DeathCamEnded, Redeployed, BeaconUsed, Recharged,
                     LiftStarted, LiftEnded>;

}  // namespace ringfall::royale
