#pragma once

#include "core/angle.hpp"
#include "engine/small_mode/rows.hpp"

// The tables, commands and events of the tanks mode.

namespace ringfall::tanks {

enum class Move : std::int32_t { stay, up, down, left, right };
inline constexpr std::array<std::string_view, 5> move_names{"stay", "up", "down", "left", "right"};
inline constexpr std::array all_moves{Move::stay, Move::up, Move::down, Move::left, Move::right};
inline constexpr std::array directions{Move::up, Move::down, Move::left, Move::right};

// One bit for each Move.
using MoveSet = std::uint8_t;

constexpr MoveSet only(Move move) {
    return static_cast<MoveSet>(1U << static_cast<unsigned>(move));
}

inline constexpr MoveSet every_move = (1 << all_moves.size()) - 1;

inline constexpr std::array<Vec2, 5> move_ways{{{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

constexpr Vec2 step_of(Move move, Length stride) {
    const Vec2 way = move_ways[static_cast<std::size_t>(move)];
    return {way.x * stride, way.y * stride};
}

// The heading of a tank that faces this way, by Move.
inline constexpr std::array<Angle, 5> move_angles{0, 3 * quarter_turn, quarter_turn, half_turn, 0};

// The living.
struct Tank {
    static constexpr std::string_view name = "tanks";
    AgentId id = none;
    Vec2 position;
    Move facing = Move::up;
    Move move = Move::stay;
    Health health = 0;
    Tick reload = 0;  // until it may fire

    void declare(Fields& f) const {
        f.agent("id", id);
        f.add("position", position);
        f.label("facing", facing, "move");
        f.label("move", move, "move");
        f.add("health", health, Unit::health);
        f.add("reload", reload);
    }
};

// Walls never move, so where and when it will stop is known from its launch.
struct Bullet {
    static constexpr std::string_view name = "bullets";
    Id id = none;
    AgentId shooter = none;
    Vec2 origin;
    Vec2 velocity;
    Vec2 stop;
    Tick age = 0;
    Tick life = 0;
    Length radius = 0;
    Health damage = 0;

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.agent("shooter", shooter);
        f.add("origin", origin);
        f.add("velocity", velocity, Unit::speed);
        f.add("stop", stop);
        f.add("age", age);
        f.add("life", life);
        f.add("radius", radius, Unit::length);
        f.add("damage", damage, Unit::health);
    }
};

// Make this move every tick. A tank faces the way that it last tried to go.
struct Drive {
    static constexpr std::string_view name = "drive";
    AgentId agent = none;
    Move move = Move::stay;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.label("move", move, "move");
    }
};

// One shot along the facing, after this tick's move, if the gun is loaded.
struct Fire {
    static constexpr std::string_view name = "fire";
    AgentId agent = none;

    void declare(Fields& f) const { f.agent("agent", agent); }
};

using Commands = Kinds<Drive, Fire>;

struct Shot {
    static constexpr std::string_view name = "shoot";
    AgentId agent = none;
    Vec2 position;
    Move facing = Move::up;

    void declare(Fields& f) const {
        f.agent("agent", agent);
        f.add("position", position);
        f.label("facing", facing, "move");
    }
};

struct Hit {
    static constexpr std::string_view name = "hit";
    AgentId victim = none;
    AgentId attacker = none;
    Health damage = 0;
    Health health = 0;  // left

    void declare(Fields& f) const {
        f.agent("victim", victim);
        f.agent("attacker", attacker);
        f.add("damage", damage, Unit::health);
        f.add("health", health, Unit::health);
    }
};

using Events = SmallModeEvents<Shot, Hit>;

}  // namespace ringfall::tanks
