#pragma once

#include "core/angle.hpp"
#include "engine/state/fields.hpp"

namespace ringfall::cells {

enum class Order : std::int32_t { halt, move, steer };
inline constexpr std::array<std::string_view, 3> order_names{"halt", "move", "steer"};

// Every agent of the roster, at id = index.
struct Player {
    static constexpr std::string_view name = "players";
    AgentId id = none;
    Order order = Order::halt;
    Vec2 target;        // of a move
    Angle heading = 0;  // to steer by
    Tick split_tick = none;
    Length radius = 0;  // of one cell with the mass of all of its own
    Length peak_radius = 0;
    std::int32_t pellets = 0;

    void declare(Fields& f) const {
        f.agent("id", id);
        f.label("order", order, "order");
        f.add("target", target);
        f.add("heading", heading, Unit::angle);
        f.add("split_tick", split_tick, Unit::tick);
        f.add("radius", radius, Unit::length);
        f.add("peak_radius", peak_radius, Unit::length);
        f.add("pellets", pellets);
    }
};

// One cell of an agent. (The map has the name Cell.)
struct Blob {
    static constexpr std::string_view name = "cells";
    Id id = none;
    AgentId owner = none;
    Vec2 position;
    Length radius = 0;
    std::int32_t surplus = 0;  // the mass that rounding the radius down leaves over
    Vec2 step;                 // the latest
    Tick flies_until = 0;      // repeating that step
    Tick merge_tick = 0;       // the first at which it may

    Circle circle() const { return {position, radius}; }
    Area mass() const { return square(radius) + surplus; }
    void set_mass(Area mass) {
        radius = narrow(square_root(mass));
        surplus = narrow(mass - square(radius));
    }

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.agent("owner", owner);
        f.add("position", position);
        f.add("radius", radius, Unit::length);
        f.add("surplus", surplus);
        f.add("step", step);
        f.add("flies_until", flies_until, Unit::tick);
        f.add("merge_tick", merge_tick, Unit::tick);
    }
};

struct Food {
    Id id = none;
    Vec2 position;
    Tick eaten_tick = none;  // while it is gone

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.add("position", position);
        f.add("eaten_tick", eaten_tick, Unit::tick);
    }
};

struct Pellet : Food {
    static constexpr std::string_view name = "pellets";
};

struct Virus : Food {
    static constexpr std::string_view name = "viruses";
};

}  // namespace ringfall::cells
