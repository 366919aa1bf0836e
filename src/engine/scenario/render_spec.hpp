#pragma once

#include <string>
#include <vector>

#include "core/fixed.hpp"
#include "engine/state/ids.hpp"

// How a mode is drawn, as plain data. It names tables, events and fields as the Schema does, so it
// serves a live match and a replay's keyframes alike.

namespace ringfall {

// What a row is drawn as. All but `carried` need x and y.
enum class Figure {
    zone,     // the edge of a circle, with all outside it tinted
    ring,     // a circle to come
    route,    // a dashed line to to_x, to_y
    loot,     // a small mark
    vehicle,  // with gauges of health and fuel
    crate,    // under a canopy while airborne, bound for to_x, to_y
    grenade,
    bullet,
    cloud,
    burr,     // a spiked disc
    cable,    // to to_x, to_y
    pad,      // which throws to to_x, to_y
    beacon,   // perhaps spent
    region,   // the ground that it reaches before the shape's other rows, at `distance` a second
    carried,  // not on the map, but in the list of what its agent has
    person,   // from here on, bodies of agents; one agent may have several
    disc,
    square,
    arrow,
};

constexpr bool is_body(Figure figure) {
    return figure >= Figure::person;
}

// What an event is shown as. `agent` is the one it happens to, and `other` the one who did it.
enum class Effect {
    shot,  // by `agent`, along `heading`
    hit,   // `health` is the damage
    down,
    kill,  // `label` is the weapon, and `state` the cause
    blast,
    landing,
    phase,  // `count` is its number
};

enum class Stance : std::int32_t { upright, down, riding, airborne, aboard, spent };

// The properties of a figure or effect. Lengths, speeds and health are Fixed.
enum class Channel {
    x,
    y,
    to_x,
    to_y,
    velocity_x,  // with an age in ticks, x and y are where it set out
    velocity_y,
    age,
    radius,
    distance,
    heading,
    health,
    full_health,
    fuel,
    full_fuel,
    shield,      // an agent's full shield is the sum over its body and what it carries
    shield_gap,  // what that lacks
    ticks_left,  // until one who is down dies
    agent,       // its team gives the colour, unless `color` does
    other,
    color,  // 0xRRGGBB
    stance,
    label,  // these two are shown by their field's labels
    state,
    count,
};

// A channel is a field's value or, with `values`, the one that the field is an index of. With no
// field it is the first of `values`. "TABLE:FIELD" is in another table's row of the same id.
struct Binding {
    Channel channel = Channel::x;
    std::string field;
    std::vector<std::int32_t> values;
};

struct Condition {
    std::string field;
    std::int32_t low = 0;  // inclusive
    std::int32_t high = INT32_MAX;
};

// One figure for each row that meets the conditions.
struct Shape {
    Figure figure = Figure::disc;
    std::string table;
    std::vector<Binding> bindings;
    std::vector<Condition> conditions;
};

struct Cue {
    Effect effect = Effect::shot;
    std::string event;
    std::vector<Binding> bindings;
};

// What an agent is doing while a row meets the conditions, in a player's words: "reviving {}". The
// bindings say who (`agent`), and whose name stands for the braces (`other`).
struct Activity {
    std::string text;
    std::string table;
    std::vector<Binding> bindings;
    std::vector<Condition> conditions;
};

// Why a team has won, in whole sentences.
struct WinReasons {
    std::string last_alive = "No other team is left.";
    std::vector<std::string> beside_others;  // by team, in a mode where the losers may live
};

// Whatever a replay's schema lacks is left out of the picture.
struct RenderSpec {
    std::vector<Shape> shapes;  // later ones lie on top
    std::vector<Cue> cues;
    std::vector<Activity> activities;
    WinReasons win_reasons;
    std::string label_title = "In hand";  // of a body's label, on its agent's card
    std::string loot_title = "Loot";      // of the switch that hides it
    bool ranks_by_size = false;           // agents by the area of their bodies, instead of by kills
};

// The bindings, with x and y bound to a point such as "position".
std::vector<Binding> placed(const std::string& point, std::vector<Binding> bindings = {});

// The field has this one value.
template <class Value>
Condition equals(std::string field, Value value) {
    return {std::move(field), static_cast<std::int32_t>(value), static_cast<std::int32_t>(value)};
}

// The events "kill" and "hit", by the names of the fields that the modes share.
Cue kill_cue();
Cue hit_cue();

// What one agent can see, beside its own team.
struct Sight {
    std::vector<AgentId> agents;
    std::vector<Length> horizon;  // how far, in evenly spaced directions from east toward south
};

}  // namespace ringfall
