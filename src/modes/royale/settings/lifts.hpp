#pragma once

#include "engine/scenario/scenario.hpp"

// Ziplines and jump pads. Both carry a player through the air from one fixed point to another, so
// the rules know them as lifts.

namespace ringfall::royale {

enum class LiftType : std::int32_t { zipline, jump_pad };
inline constexpr std::array<std::string_view, 2> lift_type_names{"zipline", "jump_pad"};

struct LiftPlan {
    LiftType type = LiftType::zipline;
    Vec2 from;
    Vec2 to;
    Speed speed = metres(15);  // over the ground
    Length height = metres(5);
    bool one_way = false;
};

struct Zipline : LiftPlan {};

struct JumpPad : LiftPlan {
    JumpPad()
        : LiftPlan{.type = LiftType::jump_pad,
                   .speed = metres(25),
                   .height = metres(20),
                   .one_way = true} {}
};

struct Lifts {
    std::optional<std::vector<Zipline>> ziplines;
    std::optional<std::vector<JumpPad>> jump_pads;

    // Set by resolve(): the ziplines, then the pads. An index is a lift's id.
    std::vector<LiftPlan> all;

    bool has(Id id) const { return id >= 0 && id < std::ssize(all); }
};

Keys keys_of(Lifts& lifts);
void resolve(Lifts& lifts, const Map& map);

// Rejects a point that players cannot walk to.
void require_on_mainland(const Map& map, Vec2 point, const std::string& path);

}  // namespace ringfall::royale
