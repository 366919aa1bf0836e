#pragma once

#include "core/angle.hpp"
#include "engine/state/record.hpp"
#include "modes/royale/settings/gear.hpp"
#include "modes/royale/state/enums.hpp"

// Standing orders: each holds until it is done or replaced.

namespace ringfall::royale {

// Go straight to a point, sliding along walls. It also steers a fall.
struct Move {
    static constexpr std::string_view name = "move";
    AgentId agent = none;
    Vec2 target;
    Gait gait = Gait::run;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("target", target);
        f.label("gait", gait, "gait");
    }
};

// Go on in a direction.
struct Head {
    static constexpr std::string_view name = "head";
    AgentId agent = none;
    Angle direction = 0;
    Gait gait = Gait::run;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("direction", direction, Unit::angle);
        f.label("gait", gait, "gait");
    }
};

// Stop, upright or crouched. A driver brakes.
struct Halt {
    static constexpr std::string_view name = "halt";
    AgentId agent = none;
    Gait gait = Gait::run;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.label("gait", gait, "gait");
    }
};

// Fire this many shots as fast as the gun allows; 0 ceases fire. Empty hands strike blows.
struct Fire {
    static constexpr std::string_view name = "fire";
    AgentId agent = none;
    Angle yaw = 0;
    Angle pitch = 0;
    std::int32_t shots = 0;
    std::int32_t view_delay = 0;  // how old the shooter's picture is, in 256ths of a tick

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("yaw", yaw, Unit::angle);
        f.add("pitch", pitch, Unit::angle);
        f.add("shots", shots);
        f.add("view_delay", view_delay);
    }
};

// Take a carried gun in hand; none empties the hands.
struct Equip {
    static constexpr std::string_view name = "equip";
    AgentId agent = none;
    KindId weapon = none;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.label("weapon", weapon, "item");
    }
};

struct Reload {
    static constexpr std::string_view name = "reload";
    AgentId agent = none;

    void declare(Fields& f) const { f.agent("agent", agent); }
};

// Pick an item up, as much of it as fits. It replaces what is worn in its socket.
struct Take {
    static constexpr std::string_view name = "take";
    AgentId agent = none;
    Id item = none;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("item", item, Unit::id);
    }
};

struct Discard {
    static constexpr std::string_view name = "discard";
    AgentId agent = none;
    KindId item = none;
    std::int32_t count = 0;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.label("item", item, "item");
        f.add("count", count);
    }
};

// Medicine or a battery.
struct Use {
    static constexpr std::string_view name = "use";
    AgentId agent = none;
    KindId medicine = none;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.label("medicine", medicine, "item");
    }
};

struct Throw {
    static constexpr std::string_view name = "throw";
    AgentId agent = none;
    KindId item = none;
    Angle yaw = 0;
    Angle pitch = 0;
    Ratio power = 0;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.label("item", item, "item");
        f.add("yaw", yaw, Unit::angle);
        f.add("pitch", pitch, Unit::angle);
        f.add("power", power, Unit::decimal);
    }
};

// Revive a knocked-down mate.
struct Help {
    static constexpr std::string_view name = "help";
    AgentId agent = none;
    AgentId mate = none;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.agent("mate", mate);
    }
};

struct Open {
    static constexpr std::string_view name = "open";
    AgentId agent = none;
    Id crate = none;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("crate", crate, Unit::id);
    }
};

// Leave the plane or a vehicle.
struct Jump {
    static constexpr std::string_view name = "jump";
    AgentId agent = none;

    void declare(Fields& f) const { f.agent("agent", agent); }
};

// Take a vehicle's first free seat, which is the driver's if it is empty.
struct Mount {
    static constexpr std::string_view name = "mount";
    AgentId agent = none;
    Id vehicle = none;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("vehicle", vehicle, Unit::id);
    }
};

// Steer for a point at up to `cruise`, and pass it at no more than `arrival`.
struct Drive {
    static constexpr std::string_view name = "drive";
    AgentId agent = none;
    Vec2 target;
    Speed cruise = 0;
    Speed arrival = 0;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("target", target);
        f.add("cruise", cruise, Unit::speed);
        f.add("arrival", arrival, Unit::speed);
    }
};

// Put the marker that team-mates see on their map.
struct Mark {
    static constexpr std::string_view name = "mark";
    AgentId agent = none;
    Vec2 point;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("point", point);
    }
};

// Call the dead of one's team back at a beacon.
struct Call {
    static constexpr std::string_view name = "call";
    AgentId agent = none;
    Id beacon = none;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("beacon", beacon, Unit::id);
    }
};

// Take a zipline or a jump pad to its far end.
struct Launch {
    static constexpr std::string_view name = "launch";
    AgentId agent = none;
    Id lift = none;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("lift", lift, Unit::id);
    }
};

using Commands = Kinds<Move, Head, Halt, Fire, Equip, Reload, Take, Discard, Use, Throw, Help, Open,
                       Jump, Mount, Drive, Mark, Call, Launch>;

}  // namespace ringfall::royale
