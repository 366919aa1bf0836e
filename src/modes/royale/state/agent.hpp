#pragma once

#include "core/angle.hpp"
#include "engine/state/fields.hpp"
#include "modes/royale/settings/gear.hpp"
#include "modes/royale/state/enums.hpp"

namespace ringfall::royale {

// Every agent of the roster, at id = index. While it lives, it also has a row in Bodies.
struct Agent {
    static constexpr std::string_view name = "agents";
    AgentId id = none;
    Status status = Status::standing;
    std::int32_t shots = 0;     // still to fire
    std::int32_t cooldown = 0;  // until the hands are free, in ten-thousandths of a tick
    Angle recoil = 0;
    Task task = Task::idle;
    Tick boost_ticks = 0;
    Health shield_gap = 0;  // what the shield lacks
    Health health = 0;
    Health boost = 0;  // still to be gained over boost_ticks
    Flag moving = 0;
    Vec2 target;
    Gait gait = Gait::run;
    Length altitude = 0;  // above the ground
    Angle yaw = 0;
    Angle pitch = 0;
    std::int32_t view_delay = 0;
    KindId weapon = none;   // in hand
    Id task_target = none;  // a kind of item, a mate, a crate or a beacon
    Tick task_ticks = 0;    // left
    Id vehicle = none;
    std::int32_t seat = 0;
    Vec2 marker{none, none};
    Tick last_shot = none;
    Tick last_hit = none;
    Tick bleed_ticks = 0;         // left
    std::int32_t knockdowns = 0;  // suffered
    AgentId knocked_by = none;
    Health zone_damage = 0;  // in all
    std::int32_t kills = 0;
    Tick death_tick = none;
    Cause death_cause = Cause::alive;
    Vec2 death_position;
    std::int32_t returns = 0;  // from death, so far
    Flag awaits_beacon = 0;
    Id lift = none;

    void declare(Fields& f) const {
        f.agent("id", id);
        f.label("status", status, "status");
        f.add("shots", shots);
        f.add("cooldown", cooldown);
        f.add("recoil", recoil, Unit::angle);
        f.label("task", task, "task");
        f.add("boost_ticks", boost_ticks);
        f.add("shield_gap", shield_gap, Unit::health);
        f.add("health", health, Unit::health);
        f.add("boost", boost, Unit::health);
        f.add("moving", moving, Unit::flag);
        f.add("target", target);
        f.label("gait", gait, "gait");
        f.add("altitude", altitude, Unit::length);
        f.add("yaw", yaw, Unit::angle);
        f.add("pitch", pitch, Unit::angle);
        f.add("view_delay", view_delay);
        f.label("weapon", weapon, "item");
        f.add("task_target", task_target, Unit::id);
        f.add("task_ticks", task_ticks);
        f.add("vehicle", vehicle, Unit::id);
        f.add("seat", seat);
        f.add("marker", marker);
        f.add("last_shot", last_shot, Unit::tick);
        f.add("last_hit", last_hit, Unit::tick);
        f.add("bleed_ticks", bleed_ticks);
        f.add("knockdowns", knockdowns);
        f.agent("knocked_by", knocked_by);
        f.add("zone_damage", zone_damage, Unit::health);
        f.add("kills", kills);
        f.add("death_tick", death_tick, Unit::tick);
        f.label("death_cause", death_cause, "cause");
        f.add("death_position", death_position);
        f.add("returns", returns);
        f.add("awaits_beacon", awaits_beacon, Unit::flag);
        f.add("lift", lift, Unit::id);
    }
};

constexpr bool is_on_foot(const Agent& agent) {
    return agent.status == Status::standing || agent.status == Status::knocked;
}

}  // namespace ringfall::royale
