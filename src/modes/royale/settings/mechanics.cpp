#include "modes/royale/settings/mechanics.hpp"

namespace ringfall::royale {

Keys keys_of(Movement& m) {
    return {
        key("sprint", "Times an agent's speed; nobody sprints while firing", m.sprint,
            Range{one, 3 * one}),
        key("crouch", "Times an agent's speed", m.crouch, any_share),
    };
}

Keys keys_of(PerceptionSettings& p) {
    return {
        key("sight", "How far a running agent is seen", p.sight, short_length),
        key("still", "Times sight, for one who stands still", p.still, any_share),
        key("crouched", "Times sight, for one who crouches or is knocked down", p.crouched,
            any_share),
        key("conspicuous", "Times sight, for one who fires, rides or falls", p.conspicuous,
            Range{one, 4 * one}),
        key("shots", "How far shots and explosions are heard", p.shots, short_length),
        key("steps", "How far upright steps are heard", p.steps, Range{0, metres(200), "m"}),
        key("parachutes", "How far jumpers see each other", p.parachutes, short_length),
    };
}

Keys keys_of(Handling& h) {
    return {
        key("capacity", "The weight that an agent carries without a backpack", h.capacity,
            any_health),
        key("reach", "To an item, a mate, a crate or a vehicle's side", h.reach,
            Range{one, metres(20), "m"}),
        key("pickup_time", "Hands are busy this long after a pickup", h.pickup_time, short_time),
        key("swap_time", "Likewise after changing guns", h.swap_time, short_time),
        key("throw_time", "Likewise after a throw", h.throw_time, short_time),
    };
}

Keys keys_of(Melee& m) {
    return {
        key("damage", "Of one blow", m.damage, any_health),
        key("reach", "From the attacker's centre to the victim's body", m.reach,
            Range{0, metres(20), "m"}),
        key("interval", "Between blows", m.interval, Range{milliseconds(10), seconds(60), "s"}),
    };
}

Keys keys_of(Knockdowns& k) {
    return {
        key("bleed_out", "After the first knockdown, the second and so on", k.bleed_out,
            short_time),
        key("revive_time", "How long a mate must stay at it", k.revive_time, short_time),
        key("revive_health", "The share of full health after it", k.revive_health,
            Range{percent(1), one}),
        key("crawl_speed", "Of the knocked down", k.crawl_speed, any_speed),
    };
}

Keys keys_of(Shields& s) {
    return {
        key("capacity", "Damage taken before health, but not the zone's", s.capacity, any_health),
        key("recharge", "A second", s.recharge, any_health),
        key("delay", "From the last hit until it recharges", s.delay, short_time),
    };
}

Keys keys_of(Flight& f) {
    constexpr Range speed{one, metres(400), "m/s"};
    constexpr Range altitude{0, metres(5000), "m"};
    return {
        key("speed", "Of the plane", f.speed, speed),
        key("altitude", "Above the ground", f.altitude, altitude),
        key("offset", "How far the line may miss the middle, over half the map", f.offset,
            Range{0, percent(90)}),
        key("fall_speed", "Downward, in free fall", f.fall_speed, speed),
        key("fall_drift", "Sideways, in free fall", f.fall_drift, speed),
        key("parachute_altitude", "Where the parachute opens", f.parachute_altitude, altitude),
        key("parachute_speed", "Downward", f.parachute_speed, speed),
        key("parachute_drift", "Sideways", f.parachute_drift, speed),
    };
}

Keys keys_of(Airdrops& a) {
    return {
        key("min", "The fewest crates in a phase", a.min, whole_numbers(0, 8)),
        key("max", "The most crates in a phase", a.max, whole_numbers(0, 8)),
        key("altitude", "Where a crate is released", a.altitude, short_length),
        key("drift", "How far it carries on sideways", a.drift, short_length),
        key("fall_time", "From the announcement to the landing", a.fall_time, short_time),
        key("open_time", "How long opening it takes", a.open_time, short_time),
        key("contest_radius", "Two teams this near at once contest it", a.contest_radius,
            short_length),
        key("contents", "Loot tiers, each rolled once", a.contents),
    };
}

Keys keys_of(LagCompensation& l) {
    return {key("window", "The longest view delay that is honoured", l.window,
                Range{0, seconds(1), "s"})};
}

Keys keys_of(DeathCam& d) {
    return {key("duration", "Between death_cam_start and death_cam_end", d.duration, short_time)};
}

}  // namespace ringfall::royale
