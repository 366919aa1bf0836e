#pragma once

#include "core/angle.hpp"
#include "engine/small_mode/rows.hpp"

// The table, command and events of the pursuit mode.

namespace ringfall::pursuit {

enum class Role : std::int32_t { eagle, hen, chick };
inline constexpr std::array<std::string_view, 3> role_names{"eagle", "hen", "chick"};

// The living.
struct Bird {
    static constexpr std::string_view name = "birds";
    AgentId id = none;
    Role role = Role::chick;
    Vec2 position;
    Angle heading = 0;
    Angle course = 0;  // what it is turning to
    Ratio pace = 0;    // of its speed
    Tick last_block = none;

    void declare(Fields& f) const {
        f.agent("id", id);
        f.label("role", role, "role");
        f.add("position", position);
        f.add("heading", heading, Unit::angle);
        f.add("course", course, Unit::angle);
        f.add("pace", pace, Unit::decimal);
        f.add("last_block", last_block, Unit::tick);
    }
};

// Turn to this course by the shorter way, and meanwhile go ahead at this pace.
struct Steer {
    static constexpr std::string_view name = "steer";
    AgentId agent = none;
    Angle course = 0;
    Ratio pace = 0;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("course", course, Unit::angle);
        f.add("pace", pace, Unit::decimal);
    }
};

using Commands = Kinds<Steer>;

// An eagle that was free for a second or more ran into a hen's wings.
struct Block {
    static constexpr std::string_view name = "block";
    AgentId eagle = none;
    AgentId hen = none;
    Vec2 position;

    void declare(Fields& f) const {
        f.agent("eagle", eagle);
        f.agent("hen", hen);
        f.add("position", position);
    }
};

using Events = SmallModeEvents<Block>;

}  // namespace ringfall::pursuit
